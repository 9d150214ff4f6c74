package ministream.grader.teach.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.io.Csv;
import ministream.grader.io.Formulas;
import ministream.grader.io.SavedText;
import ministream.grader.io.Terminal;
import ministream.tests.report.ExerciseIds;

/** Writes {@code gradebook.csv}, with one row for each student. */
final class Gradebook {

  private Gradebook() {}

  static String of(List<Mark> marks) throws IOException {
    boolean adjusted = marks.stream().anyMatch(Mark::isAdjusted);
    List<Map<String, String>> rows = marks.stream().map(mark -> cellsOf(mark, adjusted)).toList();
    Set<String> header = rows.get(0).keySet();
    // Without a byte order mark, Excel reads UTF-8 as some other encoding.
    StringWriter text = new StringWriter().append(SavedText.BYTE_ORDER_MARK);
    try (CsvWriter csv = Csv.printer(',').lineDelimiter(LineDelimiter.CRLF).build(text)) {
      csv.writeRecord(header);
      rows.forEach(row -> csv.writeRecord(header.stream().map(row::get).toList()));
    }
    return text.toString();
  }

  /** A row's cells by their headings, in the order of the columns. */
  private static Map<String, String> cellsOf(Mark mark, boolean adjusted) {
    Result result = mark.result();
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("submission", asText(result.submission()));
    cells.put("status", mark.status());
    cells.put("score", mark.points());
    cells.put("max_score", String.valueOf(result.maxScore()));
    columnsOf(result, ExerciseResult::score)
        .forEach((id, score) -> cells.put(id, mark.earned().isEmpty() ? "" : score.toString()));
    cells.put("seconds", String.valueOf(result.seconds()));
    cells.put("note", asText(mark.row().note()));
    cells.put("student", asText(mark.student().name()));
    cells.put("student_id", asText(mark.student().id()));
    cells.put("late", asText(mark.student().late()));
    if (adjusted) {
      cells.put("earned", mark.earned());
      cells.put("adjustment", asText(mark.adjustment()));
    }
    return cells;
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
