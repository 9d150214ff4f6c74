package ministream.grader.teach.report;

import java.text.Collator;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Status;
import ministream.grader.teach.platform.Student;

/**
 * A submission and its result.
 *
 * @param folder the name of the folder with its reports
 * @param outdated whether another version of de graded it
 */
public record Row(
    String folder, Student student, Result result, Findings findings, boolean outdated) {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  public Row(String folder, Student student, Result result, boolean outdated) {
    this(folder, student, result, Findings.NONE, outdated);
  }

  /** As people sort: by letters before accents and capitals, and 9 before 10. */
  static Comparator<Row> byName() {
    return Comparator.comparing(Row::sortingName, Collator.getInstance(Locale.ROOT));
  }

  /** A collator skips spaces, which would put Anna Bell before Ann Zed. */
  private String sortingName() {
    return NUMBER
        .matcher(result.submission())
        .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + "$0")
        .replace(' ', '_');
  }

  /** Whether the code was read and judged, so that the score says something about it. */
  public boolean isGraded() {
    return isScored(result);
  }

  static boolean isScored(Result result) {
    return result.status() != Status.UNREADABLE && result.status() != Status.GRADER_ERROR;
  }

  /** For the instructor, in one line. */
  public String note() {
    return Notes.of(this);
  }
}
