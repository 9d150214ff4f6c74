package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.io.Formulas;
import ministream.grader.teach.report.Mark;
import ministream.grader.teach.report.ResultsFolder;

/**
 * The changed marks as worksheets that Moodle takes, and the steps to upload them.
 *
 * @param saved when the instructor downloaded the worksheet
 */
record MoodleUpload(ScoreColumn column, Worksheet sheet, List<Mark> changes, Instant saved) {
  private static final Pattern OWN_COMMENT =
      Pattern.compile("(?s)(?:<p>)?Score: (\\d+(?:\\.\\d+)?) of .*Graded\\sby\\sde\\.(?:</p>)?");

  /** Moodle allows a change for this long after a row's date, as its own dates lack seconds. */
  private static final int SLACK_SECONDS = 60;

  private static final int LONGEST_WAIT_FOR_A_DAY_OF_THE_MONTH = 62;

  /** Empty unless the student's comment is one that de wrote. */
  static Optional<BigDecimal> scoreInComment(Worksheet sheet, int row) {
    return Optional.of(OWN_COMMENT.matcher(sheet.comment(row)))
        .filter(Matcher::matches)
        .map(found -> new BigDecimal(found.group(1)));
  }

  /**
   * Every changed mark. Moodle exports a comment without its formatting and would store that, so
   * the file has no comments at all if one of its rows has a person's.
   */
  byte[] marks() {
    return file(changes, commented().size() == changes.size());
  }

  /** A second file, with the rows that take de's comment, if {@link #marks} has no comments. */
  Optional<byte[]> comments() {
    return Optional.of(commented())
        .filter(marks -> !marks.isEmpty() && marks.size() < changes.size())
        .map(marks -> file(marks, true));
  }

  private List<Mark> commented() {
    return changes.stream()
        .filter(
            mark ->
                sheet.comment(mark.place()).isEmpty()
                    || scoreInComment(sheet, mark.place()).isPresent())
        .toList();
  }

  private byte[] file(List<Mark> marks, boolean withComments) {
    Map<Integer, Map<Integer, String>> rows = new HashMap<>();
    for (Mark mark : marks) {
      Map<Integer, String> cells = new HashMap<>();
      cells.put(sheet.grade, column.textOf(mark));
      // With the date "-", Moodle skips the row if the student has any grade by now.
      if (!sheet.savedAgain || sheet.hasGradeDate(mark.place())) {
        cells.put(sheet.modified, dateOf(mark.place()).toString());
      }
      cells.put(sheet.comment, commentOn(mark));
      rows.put(mark.place(), cells);
    }
    CsvFile csv = column.roster.csv;
    return csv.with(
        rows,
        row -> row == csv.header || rows.containsKey(row),
        at -> withComments || at != sheet.comment);
  }

  /** The comment is escaped, because Moodle takes it as HTML. */
  private String commentOn(Mark mark) {
    String scaled =
        column.outOf(mark).doubleValue() == mark.result().maxScore()
            ? ""
            : "%s of %s, scaled from "
                .formatted(Mark.plain(column.valueOf(mark)), Mark.plain(column.outOf(mark)));
    String line = "Score: " + scaled + mark.summary() + ". Graded by de.";
    return Formulas.asText(line.replace("&", "&amp;").replace("<", "&lt;"));
  }

  /**
   * Moodle skips a row whose grade has changed since the row's date. It writes that date in the
   * teacher's language and time zone, but reads it as English and in the server's zone. So the row
   * gets the time of the download in UTC, and Moodle skips only the grades changed after that.
   *
   * <p>A copy of the worksheet may be younger than the download. So the date is never later than
   * the day that the row names. For a row without a grade that is the day of the submission, which
   * is the date that Moodle gives a grade when feedback arrives first.
   */
  private Instant dateOf(int row) {
    String date =
        sheet.hasGradeDate(row)
            ? column.roster.csv.cell(row, sheet.modified)
            : sheet.submitted(row);
    List<String> numbers = List.of(date.replaceAll("\\d+:\\d\\d|\\b0", "").split("\\D+"));
    Instant download = saved.minusSeconds(SLACK_SECONDS).truncatedTo(ChronoUnit.SECONDS);
    // In any language and zone, the day is at most the last one with that day of the month.
    return Stream.iterate(
            LocalDate.ofInstant(saved, ZoneOffset.ofHours(14)), day -> day.minusDays(1))
        .limit(LONGEST_WAIT_FOR_A_DAY_OF_THE_MONTH)
        .filter(day -> numbers.contains(String.valueOf(day.getDayOfMonth())))
        .findFirst()
        .map(day -> day.plusDays(1).atStartOfDay().toInstant(ZoneOffset.ofHours(-12)))
        .filter(download::isAfter)
        .orElse(download);
  }

  /** What the instructor does next, with the files in this folder. */
  List<String> steps(Path results) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "In Moodle, open the assignment and \"View all submissions\". Under \"Grading action\":");
    Consumer<String> numbered = step -> lines.add("  " + lines.size() + ". " + step);
    int first = comments().isPresent() ? commented().size() : 0;
    if (first > 0) {
      numbered.accept(step(results.resolve(ResultsFolder.COMMENTS), first));
    }
    if (!changes.isEmpty()) {
      numbered.accept(step(results.resolve("upload.csv"), changes.size() - first));
    }
    numbered.accept(
        "Choose \"Upload multiple feedback files in a zip\", give %s, and confirm."
            .formatted(results.resolve("feedback.zip")));
    if (!changes.isEmpty()) {
      DateTimeFormatter time = DateTimeFormatter.ofPattern("HH:mm z 'on' d MMMM", Locale.ENGLISH);
      lines.add(
          "Moodle skips a grade that has changed since %s, when the worksheet was saved."
              .formatted(time.format(saved.atZone(ZoneId.systemDefault()))));
      lines.add("If it lists fewer grades, download the worksheet again and repeat this command.");
      lines.add(
          "Only if it still lists fewer, tick \"Allow updating records that have been modified more"
              + " recently in Moodle than in the spreadsheet\" when you give the file.");
    }
    return lines;
  }

  private String step(Path file, int grades) {
    CsvFile csv = column.roster.csv;
    return "Choose \"Upload grading worksheet\", and give %s%s%s. It should list %s. Confirm."
        .formatted(
            file,
            csv.charset.equals(UTF_8) ? "" : ", with the encoding " + csv.charset,
            csv.separator == ','
                ? ""
                : ", with the separator " + (csv.separator == ';' ? "Semicolon" : "Tab"),
            grades == 1 ? "1 grade" : grades + " grades");
  }
}
