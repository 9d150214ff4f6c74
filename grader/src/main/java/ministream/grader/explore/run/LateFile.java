package ministream.grader.explore.run;

import static java.util.function.Predicate.not;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import ministream.grader.explore.eventfile.CsvHeader;
import ministream.grader.explore.eventfile.FileEvent;
import ministream.grader.io.BadInput;
import ministream.grader.io.Csv;
import ministream.grader.io.Formulas;

/**
 * The late rows, whole and in the input's format, so that they can be run again. A log's rows get a
 * plain header and tabs. Rows are written as they come, because a live run ends with Ctrl-C.
 */
final class LateFile implements AutoCloseable {
  private final Optional<Path> path;
  private final boolean isCsv;
  private final PrintWriter out;
  private final CsvWriter csv;

  /** With no path, the rows are not kept. */
  LateFile(Optional<Path> path, Optional<CsvHeader> header) throws IOException {
    this.path = path;
    this.isCsv = header.isPresent();
    this.out =
        new PrintWriter(path.isEmpty() ? Writer.nullWriter() : Files.newBufferedWriter(path.get()));
    char separator = header.filter(not(CsvHeader::isLog)).map(CsvHeader::separator).orElse('\t');
    this.csv = Csv.printer(separator).bufferSize(0).build(out);
    header.ifPresent(found -> write(found.names()));
  }

  void add(FileEvent event) {
    if (path.isPresent()) {
      write(event.content());
    }
  }

  private void write(List<String> cells) {
    if (isCsv) {
      csv.writeRecord(cells.stream().map(Formulas::asText).toList());
    } else {
      out.append(cells.get(0)).append('\n');
    }
  }

  void flush() {
    if (out.checkError()) {
      throw new BadInput(path.orElseThrow() + " cannot be written. Is its disk full?");
    }
  }

  @Override
  public void close() {
    out.close();
  }
}
