package ministream.grader.teach.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

  static String of(List<Result> results) throws IOException {
    StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
    try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
      List<Object> header = new ArrayList<>(List.of("submission", "status", "score", "max_score"));
      results.get(0).countedExercises().forEach(exercise -> header.add(exercise.id()));
      header.addAll(List.of("seconds", "note"));
      csv.printRecord(header);
      for (Result result : results) {
        boolean scored = result.score() != null;
        List<Object> row =
            new ArrayList<>(
                List.of(
                    asText(result.submission()),
                    result.status().label(),
                    scored ? result.score() : "",
                    result.maxScore()));
        result.countedExercises().forEach(exercise -> row.add(scored ? exercise.score() : ""));
        row.addAll(List.of(result.seconds(), asText(Notes.of(result))));
        csv.printRecord(row);
      }
    }
    return text.toString();
  }

  private static String asText(String cell) {
    return Formulas.asText(Terminal.harmless(cell));
  }
}
