package ministream.grader.check.submission;

import java.io.IOException;
import java.io.InputStream;
import ministream.grader.io.SavedText;

/** Reads the sources of one project, and holds them to the limits together. */
final class SourceReader {
  private int files;
  private int room = Limits.SOURCE_BYTES;

  String read(SubmittedFile file) throws IOException {
    if (++files > Limits.SOURCES) {
      throw Limits.passed(Limits.SOURCES + " source files");
    }
    try (InputStream in = file.open()) {
      byte[] bytes = in.readNBytes(room + 1);
      room -= bytes.length;
      if (room < 0) {
        throw Limits.passed(Limits.SOURCE_BYTES / Limits.MEGABYTE + " MB of sources");
      }
      return SavedText.decode(bytes);
    }
  }
}
