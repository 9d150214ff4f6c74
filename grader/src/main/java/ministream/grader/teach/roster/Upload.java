package ministream.grader.teach.roster;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import ministream.grader.io.Formulas;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.report.Mark;

/** Fills the scores into a roster. A cell that is in any doubt stays as it is, and is reported. */
record Upload(Roster roster, Claims claims, Consumer<String> report) {
  /** What Moodle and Blackboard export for work that has no mark yet. */
  private static final Pattern NO_MARK =
      Pattern.compile("(?i)-?|(needs (grading|marking)|in progress).*");

  private static final Pattern NUMBER = Pattern.compile("-?\\d*[.,]?\\d+");
  private static final Pattern OWN_COMMENT =
      Pattern.compile("(<p>)?(Score: .*\\. Graded by de\\.)?(</p>)?");

  /** The file to upload. */
  byte[] of(List<Mark> marks) {
    Optional<String> possible = roster.pointsPossible();
    boolean comma =
        possible.map(most -> most.contains(",")).orElse(roster.csv().separator() == ';');
    Map<Integer, Mark> byStudent = new HashMap<>();
    marks.forEach(mark -> byStudent.put(mark.place(), mark));
    Map<Integer, Map<Integer, String>> changes = new HashMap<>();
    for (int student : roster.students()) {
      Mark mark = byStudent.get(student);
      String old = roster.score(student);
      boolean blank = NO_MARK.matcher(old).matches();
      String why = "";
      if (mark == null || !mark.isFinal()) {
        why = mark == null || mark.isAbsent() ? claims.whyNone(student) : mark.status();
      } else if (!blank && !NUMBER.matcher(old).matches()) {
        why = "that is not a number, so it is not replaced by " + mark.points();
      } else {
        changes.put(student, cellsOf(mark, comma ? ',' : '.'));
        if (!blank && numberIn(old).compareTo(mark.score()) != 0) {
          report.accept(
              "Replaced %s by %s: %s".formatted(old, mark.points(), roster.describe(student)));
        }
      }
      if (!why.isEmpty()) {
        report.accept(
            "Left %s: %s: %s"
                .formatted(blank ? "blank" : "at " + old, roster.describe(student), why));
      }
    }
    int most = marks.get(0).result().maxScore();
    possible
        .filter(points -> numberIn(points).doubleValue() != most)
        .map(
            points ->
                "The platform's column is out of %s, but the scores are out of %s."
                    .formatted(points, most))
        .ifPresent(report);
    report.accept(
        "upload.csv has scores for %s of %s students, under \"%s\"."
            .formatted(changes.size(), roster.students().size(), roster.heading()));
    return roster.csv().with(changes, keptColumns());
  }

  private static BigDecimal numberIn(String cell) {
    return new BigDecimal(cell.replace(',', '.'));
  }

  /** Moodle takes a comment as HTML. One that a person wrote stays. */
  private Map<Integer, String> cellsOf(Mark mark, char decimalMark) {
    Map<Integer, String> cells = new HashMap<>();
    cells.put(roster.scoreColumn(), mark.points().replace('.', decimalMark));
    for (int column : roster.columns("feedbackcomments")) {
      if (OWN_COMMENT.matcher(roster.csv().cell(mark.place(), column)).matches()) {
        String line = "Score: " + mark.summary() + ". Graded by de.";
        cells.put(column, Formulas.asText(line.replace("&", "&amp;").replace("<", "&lt;")));
      }
    }
    return cells;
  }

  /** Canvas posts every column that it is given, and Brightspace is not to be given names. */
  private IntPredicate keptColumns() {
    Headings headings = roster.csv().headings();
    if (Platform.BRIGHTSPACE.assignmentIn(roster.heading()).isPresent()
        && !headings.columns("orgdefinedid|username").isEmpty()) {
      List<Integer> names =
          headings.columns(String.join("|", Headings.FIRST_NAME, Headings.LAST_NAME, "email"));
      return column -> !names.contains(column);
    }
    if (Platform.CANVAS.assignmentIn(roster.heading()).isPresent()
        && !headings.idColumns(Platform.CANVAS).isEmpty()
        && headings.columns("name").isEmpty()) {
      int people = headings.columnsBeforeTheMarks();
      return column -> column < people || column == roster.scoreColumn();
    }
    return column -> true;
  }
}
