package ministream.grader.teach.roster;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.report.Mark;

/** Decides which marks go to the platform. A cell in any doubt stays as it is, and is reported. */
final class Upload {
  /** What Moodle and Blackboard export for work that has no mark yet. */
  private static final Pattern NO_MARK =
      Pattern.compile("(?i)-?|(needs (grading|marking)|in progress).*");

  private static final Pattern NUMBER = Pattern.compile("-?\\d*[.,]?\\d+");

  private final ScoreColumn column;
  private final Roster roster;
  private final boolean replaceMarks;
  private final Consumer<String> report;
  private final Map<String, List<BigDecimal>> written;
  private final Map<Integer, Mark> changes = new TreeMap<>();

  private int unchanged;

  /**
   * Begins with no changes.
   *
   * @param written the numbers of earlier uploads by the marks' names, the oldest first
   */
  Upload(
      ScoreColumn column,
      Map<String, List<BigDecimal>> written,
      boolean replaceMarks,
      Consumer<String> report) {
    this.column = column;
    this.roster = column.roster;
    this.written = new TreeMap<>(written);
    this.replaceMarks = replaceMarks;
    this.report = report;
  }

  void fillIn(List<Mark> marks, Claims claims) {
    Map<Integer, Mark> byStudent = new HashMap<>();
    marks.forEach(mark -> byStudent.put(mark.place(), mark));
    for (int student : roster.students) {
      Mark mark = byStudent.get(student);
      String old = column.cell(student);
      String why;
      if (mark != null && mark.isFinal()) {
        why = NO_MARK.matcher(old).matches() ? change(mark) : replace(old, mark);
      } else {
        why = mark == null || mark.isAbsent() ? claims.whyNone(student) : mark.whyNone();
      }
      if (!why.isEmpty()) {
        String kept = NO_MARK.matcher(old).matches() ? "" : ", who keeps " + old;
        report.accept("No mark in upload.csv for " + roster.describe(student) + kept + ": " + why);
      }
    }
    BigDecimal outOf = column.outOf(marks.get(0));
    int most = marks.get(0).result().maxScore();
    report.accept(
        "upload.csv has scores for %s of %s students, in the column \"%s\".%s%s"
            .formatted(
                changes.size(),
                roster.students.size(),
                column.heading,
                unchanged == 0 ? "" : " " + unchanged + " more had the right score already.",
                outOf.doubleValue() == most
                    ? ""
                    : " %s points count as %s.".formatted(most, Mark.plain(outOf))));
  }

  /** Replaces an old mark. Returns why the old mark stays, or else an empty text. */
  private String replace(String old, Mark mark) {
    if (!NUMBER.matcher(old).matches()) {
      return "that is not a number, so it is not replaced by " + column.textOf(mark);
    }
    BigDecimal number = new BigDecimal(old.replace(',', '.'));
    boolean own = isOwn(number, mark);
    if (number.compareTo(column.valueOf(mark)) == 0) {
      unchanged++;
      return "";
    }
    if (!own && !replaceMarks && !mark.isSetOutright()) {
      return "de did not write that number. --replace-marks replaces it by " + column.textOf(mark);
    }
    String why = change(mark);
    if (why.isEmpty()) {
      report.accept(
          "Replaced %s by %s: %s"
              .formatted(old, column.textOf(mark), roster.describe(mark.place())));
    }
    return why;
  }

  /** Puts the mark into the upload. Returns why that cannot be done, or else an empty text. */
  private String change(Mark mark) {
    if (roster.worksheet.filter(sheet -> sheet.isLocked(mark.place())).isPresent()) {
      return "the grade is locked or overridden in Moodle's gradebook, so it cannot become "
          + column.textOf(mark);
    }
    // Only the time of the download lets Moodle tell a later hand mark from the grade shown here.
    if (!replaceMarks
        && roster
            .worksheet
            .filter(sheet -> sheet.savedAgain && sheet.hasGradeDate(mark.place()))
            .isPresent()) {
      return "the worksheet was saved again, so it may hide a later hand mark. Give it as Moodle made it";
    }
    changes.put(mark.place(), mark);
    List<BigDecimal> all = new ArrayList<>(written.getOrDefault(mark.name(), List.of()));
    all.removeIf(earlier -> earlier.compareTo(column.valueOf(mark)) == 0);
    all.add(column.valueOf(mark));
    written.put(mark.name(), all);
    return "";
  }

  /**
   * Whether de wrote exactly this number. The platform may hold the number of any earlier upload.
   * Once it shows one of them, the older numbers are forgotten, because only a person could bring
   * them back.
   */
  private boolean isOwn(BigDecimal number, Mark mark) {
    List<BigDecimal> all = written.getOrDefault(mark.name(), List.of());
    List<BigDecimal> since = all.stream().dropWhile(own -> own.compareTo(number) != 0).toList();
    if (!since.isEmpty()) {
      written.put(mark.name(), since);
    }
    Optional<BigDecimal> inComment =
        roster.worksheet.flatMap(sheet -> MoodleUpload.scoreInComment(sheet, mark.place()));
    return inComment.map(own -> own.compareTo(number) == 0).orElse(!since.isEmpty());
  }

  /** The marks that go to the platform. */
  List<Mark> changes() {
    return List.copyOf(changes.values());
  }

  Map<String, List<BigDecimal>> written() {
    return written;
  }

  /** A platform gets only the changed rows, as it would post an old cell over a newer grade. */
  byte[] file() {
    Map<Integer, Map<Integer, String>> cells = new HashMap<>();
    changes.forEach((row, mark) -> cells.put(row, Map.of(column.index, column.textOf(mark))));
    Set<Integer> leftOut =
        new HashSet<>(column.platform == Platform.NONE ? List.of() : roster.students);
    leftOut.removeAll(changes.keySet());
    return roster.csv.with(cells, row -> !leftOut.contains(row), column.keptColumns());
  }
}
