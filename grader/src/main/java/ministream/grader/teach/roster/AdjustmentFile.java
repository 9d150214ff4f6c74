package ministream.grader.teach.roster;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.report.Mark;
import ministream.grader.teach.report.Mark.Adjustment;

/** The penalties, bonuses and overrides that {@code --adjust} names. */
record AdjustmentFile(CsvFile csv) {
  private static final String HEADINGS = "student|add|score|reason";

  /** A third decimal is refused, as 1,000 may be one or a thousand. */
  private static final Pattern AMOUNT =
      Pattern.compile("'?([+-]?(?=[.,]?\\d)\\d{0,6}(?:[.,]\\d\\d?)?) ?(%?)");

  AdjustmentFile(String name, byte[] bytes) {
    this(CsvFile.of(name, bytes, headings -> headings.columns(HEADINGS).size()));
    if (csv.headings.columns("student").isEmpty()
        || csv.headings.columns("add|score").isEmpty()
        || Stream.of(HEADINGS.split("\\|")).anyMatch(one -> csv.headings.columns(one).size() > 1)) {
      throw new BadInput(
          name + " needs a header with each of these once: student,add,score,reason");
    }
  }

  /**
   * The marks, adjusted in the order of the lines.
   *
   * @param column the column that the marks are uploaded to
   */
  List<Mark> appliedTo(List<Mark> marks, Optional<Roster> roster, Optional<ScoreColumn> column) {
    Matching matching = new Matching();
    for (int at = 0; at < marks.size(); at++) {
      Mark mark = marks.get(at);
      Student student = mark.student();
      matching.add(at, student.name(), student.id(), student.login());
      matching.add(at, mark.row().student().name(), "", mark.result().submission());
      matching.add(at, mark.result().submission(), "", "");
      if (mark.place() != Mark.NO_PLACE) {
        matching.add(at, roster.orElseThrow(), mark.place());
      }
    }
    List<Mark> adjusted = new ArrayList<>(marks);
    Map<Integer, Integer> settingRows = new TreeMap<>();
    for (int row : csv.body()) {
      long filled = csv.cells(row).stream().filter(cell -> !cell.isEmpty()).count();
      if (filled == 1 && !cell(row, "student").isEmpty()) {
        studentIn(row, matching, marks); // It may be a whole line, with another separator.
      } else if (filled > 0) {
        Adjustment adjustment = adjustmentIn(row, marks.get(0).result().maxScore());
        int at = studentIn(row, matching, marks);
        if (adjustment.outright() && settingRows.put(at, row) != null) {
          throw refusal(row, "an earlier line sets the score of " + marks.get(at).name() + " too");
        }
        adjusted.set(at, adjusted.get(at).with(adjustment));
      }
    }
    column.ifPresent(
        scores -> settingRows.forEach((at, row) -> requireTaken(adjusted.get(at), scores, row)));
    return adjusted;
  }

  /** This needs no grading, because only a score that is set can be out of range. */
  private void requireTaken(Mark mark, ScoreColumn column, int row) {
    if (column.isDropped(column.valueOf(mark))) {
      throw refusal(
          row,
          "%s of %s points would be the grade %s, and Moodle drops a grade below 0 or above its maximum"
              .formatted(mark.points(), mark.result().maxScore(), column.textOf(mark)));
    }
  }

  private int studentIn(int row, Matching matching, List<Mark> marks) {
    String student = cell(row, "student");
    Set<Integer> found = matching.withId(Platform.NONE, student);
    found.addAll(matching.withLogin(student));
    found = found.isEmpty() ? matching.named(student) : found;
    if (found.isEmpty()) {
      throw refusal(row, "no student has the name, id or user name \"" + student + "\"");
    }
    if (found.size() > 1) {
      String all =
          found.stream().map(at -> marks.get(at).name()).collect(Collectors.joining(" and "));
      throw refusal(
          row, "\"" + student + "\" fits " + all + "; give a line, and an id, for each one meant");
    }
    return found.iterator().next();
  }

  private Adjustment adjustmentIn(int row, int most) {
    int width = csv.headings.texts().size();
    if (csv.cells(row).stream().skip(width).anyMatch(extra -> !extra.isEmpty())) {
      throw refusal(
          row, "it has more cells than the header; quote a cell that holds the separator");
    }
    boolean outright = cell(row, "add").isEmpty();
    if (outright == cell(row, "score").isEmpty()) {
      throw refusal(row, "fill in one of add and score");
    }
    String text = cell(row, outright ? "score" : "add");
    Matcher amount = AMOUNT.matcher(text.replaceAll("[\u2212\u2013]", "-"));
    if (!amount.matches()) {
      throw refusal(row, "\"" + text + "\" is not a number such as -8, 2.25 or -10%");
    }
    BigDecimal points = new BigDecimal(amount.group(1).replace(',', '.'));
    if (!amount.group(2).isEmpty()) {
      points = points.multiply(BigDecimal.valueOf(most, 2)).setScale(2, RoundingMode.HALF_UP);
    }
    return new Adjustment(outright, points, cell(row, "reason").replaceAll("\\s+", " "));
  }

  private String cell(int row, String heading) {
    return String.join("", csv.cells(row, csv.headings.columns(heading)));
  }

  private BadInput refusal(int row, String why) {
    return new BadInput(csv.name + ", line " + csv.lineOf(row) + ": " + why);
  }
}
