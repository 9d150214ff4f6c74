package ministream.grader.teach.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ministream.grader.check.grading.Result;
import ministream.grader.io.Formulas;
import ministream.grader.io.Terminal;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A row a submission, for a spreadsheet. */
final class Gradebook {
  /** Without it, Excel reads UTF-8 as some other encoding. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private Gradebook() {}

  static String of(List<Row> rows) throws IOException {
    StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
    try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
      List<Object> header = new ArrayList<>(List.of("submission", "status", "score", "max_score"));
      rows.get(0).result().countedExercises().forEach(exercise -> header.add(exercise.id()));
      header.addAll(List.of("seconds", "note", "student", "student_id", "late"));
      csv.printRecord(header);
      for (Row row : rows) {
        Result result = row.result();
        boolean scored = result.score() != null;
        List<Object> cells =
            new ArrayList<>(
                List.of(
                    asText(result.submission()),
                    result.status().label(),
                    scored ? result.score() : "",
                    result.maxScore()));
        result.countedExercises().forEach(exercise -> cells.add(scored ? exercise.score() : ""));
        cells.add(result.seconds());
        Stream.of(row.note(), row.student().name(), row.student().id(), row.student().late())
            .forEach(cell -> cells.add(asText(cell)));
        csv.printRecord(cells);
      }
    }
    return text.toString();
  }

  private static String asText(String cell) {
    return Formulas.asText(Terminal.harmless(cell));
  }
}
