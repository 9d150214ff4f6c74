package ministream.grader.teach.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.io.Csv;
import ministream.grader.io.Formulas;
import ministream.grader.io.Terminal;
import ministream.tests.report.ExerciseIds;

/** A row a mark, for a spreadsheet. */
final class Gradebook {
  /** Without it, Excel reads UTF-8 as some other encoding. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private Gradebook() {}

  static String of(List<Mark> marks) throws IOException {
    boolean adjusted = marks.stream().anyMatch(Mark::isAdjusted);
    StringWriter text = new StringWriter().append(BYTE_ORDER_MARK);
    try (CsvWriter csv = Csv.printer(',').lineDelimiter(LineDelimiter.CRLF).build(text)) {
      List<String> header = new ArrayList<>(List.of("submission", "status", "score", "max_score"));
      header.addAll(columnsOf(marks.get(0).result(), ExerciseResult::score).keySet());
      header.addAll(List.of("seconds", "note", "student", "student_id", "late"));
      header.addAll(adjusted ? List.of("earned", "adjustment") : List.of());
      csv.writeRecord(header);
      for (Mark mark : marks) {
        Result result = mark.result();
        boolean scored = !mark.earned().isEmpty();
        List<Object> cells =
            new ArrayList<>(
                List.of(
                    asText(result.submission()), mark.status(), mark.points(), result.maxScore()));
        columnsOf(result, ExerciseResult::score)
            .forEach((exercise, score) -> cells.add(scored ? score : ""));
        cells.add(result.seconds());
        Stream.of(
                mark.row().note(),
                mark.student().name(),
                mark.student().id(),
                mark.student().late())
            .forEach(cell -> cells.add(asText(cell)));
        cells.addAll(adjusted ? List.of(mark.earned(), asText(mark.adjustment())) : List.of());
        csv.writeRecord(cells.stream().map(String::valueOf).toList());
      }
    }
    return text.toString();
  }

  /** A figure for each exercise that counts. Lettered parts, such as 4.9a, share a column. */
  static Map<String, Integer> columnsOf(Result result, ToIntFunction<ExerciseResult> figure) {
    Map<String, Integer> columns = new LinkedHashMap<>();
    for (ExerciseResult own : result.countedExercises()) {
      columns.merge(ExerciseIds.numberOf(own.id()), figure.applyAsInt(own), Integer::sum);
    }
    return columns;
  }

  private static String asText(String cell) {
    return Formulas.asText(Terminal.harmless(cell));
  }
}
