package ministream.grader.explore.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import ministream.grader.explore.eventfile.CsvHeader;
import ministream.grader.explore.eventfile.FileEvent;
import ministream.grader.io.BadInput;

/**
 * The late rows, whole and in the input's format, so that they can be run again. They are written
 * as they come, because a live run ends with Ctrl-C.
 */
final class LateFile implements AutoCloseable {
  private final Optional<Path> path;
  private final Optional<CsvHeader> header;
  private final StringBuilder unwritten = new StringBuilder();
  private final Writer out;

  /** With no path, the rows are not kept. */
  LateFile(Optional<Path> path, Optional<CsvHeader> header) throws IOException {
    this.path = path;
    this.header = header;
    this.out =
        path.isEmpty()
            ? Writer.nullWriter()
            : new OutputStreamWriter(Files.newOutputStream(path.get()), UTF_8);
    header.ifPresent(csv -> unwritten.append(CsvLine.of(csv.names(), csv.separator())));
  }

  void add(FileEvent event) {
    if (path.isPresent()) {
      unwritten.append(
          header
              .map(csv -> CsvLine.of(event.content(), csv.separator()))
              .orElseGet(() -> event.content().get(0) + "\n"));
    }
  }

  void flush() {
    try {
      out.append(unwritten).flush();
      unwritten.setLength(0);
    } catch (IOException e) {
      throw new BadInput(path.orElseThrow() + " cannot be written: " + BadInput.describe(e), e);
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
