package ministream.grader.learn.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import ministream.grader.io.BadInput;
import ministream.grader.io.ZipWriter;
import ministream.grader.learn.workspace.Workspace;

/** The zip that a student hands in: the stages' main sources, which are all that is graded. */
public final class HandInZip {
  /** Its usual name. */
  public static final String NAME = "hand-in.zip";

  private HandInZip() {}

  /** Writes it, and returns what to tell the student. */
  public static String write(Workspace workspace, Path zip) throws IOException {
    if (!zip.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      throw new BadInput("--out must end in .zip, but is " + zip); // It could name a source.
    }
    Map<String, byte[]> files = new TreeMap<>();
    workspace.stageSources().forEach((path, source) -> files.put(path, source.getBytes(UTF_8)));
    ZipWriter.write(zip, "", files, path -> false);
    return "Wrote %s, with the stages' %s source files. Hand that in.".formatted(zip, files.size());
  }
}
