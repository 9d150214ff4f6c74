package ministream.grader.teach.roster;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.report.Mark;

/** The roster's column for the scores, and what full marks are worth in it. */
final class ScoreColumn {
  private static final Pattern POINTS_IN_HEADING =
      Pattern.compile("(?:Total Pts|MaxPoints): ?([\\d.,]+)");
  private static final Pattern DISCARDED_BY_CANVAS =
      Pattern.compile("(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade|Status)");

  final Roster roster;
  final int index;
  final String heading;

  /** The platform whose gradebook it is, or none for an instructor's own sheet. */
  final Platform platform;

  /** The column's maximum, as the file spells it. */
  private final Optional<String> maximum;

  private final Optional<BigDecimal> outOf;

  /**
   * Refuses a column that is unclear, or that the platform would not take the scores from.
   *
   * @param start of its heading
   * @param asked what full marks are worth, if not the column's maximum
   */
  ScoreColumn(Roster roster, Optional<String> start, Optional<BigDecimal> asked) {
    this.roster = roster;
    CsvFile csv = roster.csv;
    Optional<Worksheet> sheet = roster.worksheet;
    if (sheet.isPresent()
        && (sheet.get().grade < 0 || !roster.cells(sheet.get().rows.get(0), "scale").isEmpty())) {
      throw refusal(
          "the assignment is not graded in points. Set its grade's type to Point in Moodle");
    }
    IntPredicate isEmpty = at -> csv.body().stream().allMatch(row -> csv.cell(row, at).isEmpty());
    // A worksheet has one such column, which has the same heading for every assignment.
    index =
        sheet.isPresent()
            ? sheet.get().grade
            : csv.headings.scoreColumn(roster.csv.name, start, isEmpty);
    heading = csv.cell(csv.header, index);
    platform = sheet.isPresent() ? Platform.MOODLE : platformOf(csv.headings);
    maximum = statedMaximum();
    outOf = asked.or(() -> maximum.map(this::parsedMaximum)).filter(points -> points.signum() > 0);
    Matcher discarded = DISCARDED_BY_CANVAS.matcher(heading);
    if (platform == Platform.CANVAS && discarded.find()) {
      throw refusal(
          "Canvas discards the column \"%s\", as its heading holds \"%s\"."
                  .formatted(heading, discarded.group())
              + " Rename the assignment, and export again");
    }
    if (asked.filter(this::isDropped).isPresent()) {
      throw refusal(
          "Moodle takes no grade above " + maximum.orElseThrow() + ", so give a smaller --out-of");
    }
  }

  private Platform platformOf(Headings headings) {
    boolean canvas = !headings.columns("id").isEmpty() && headings.columns("name").isEmpty();
    boolean hasIds = !headings.columns("orgdefinedid|username").isEmpty();
    return Stream.of(Platform.CANVAS, Platform.BLACKBOARD, Platform.BRIGHTSPACE)
        .filter(
            one ->
                one.assignmentIn(heading).isPresent() && (one == Platform.CANVAS ? canvas : hasIds))
        .findFirst()
        .orElse(Platform.NONE);
  }

  private Optional<String> statedMaximum() {
    int first = roster.students.get(0);
    return Stream.of(
            roster.worksheet.map(sheet -> roster.csv.cell(first, sheet.maximum)).stream(),
            POINTS_IN_HEADING.matcher(heading).results().map(points -> points.group(1)),
            roster.csv.body().stream().filter(roster::isPointsPossible).map(this::cell))
        .flatMap(source -> source)
        .filter(points -> points.matches("\\d+([.,]\\d{3})*([.,]\\d+)?"))
        .findFirst();
  }

  /** Moodle writes no separator of thousands, but the others may. */
  private BigDecimal parsedMaximum(String text) {
    if (platform != Platform.MOODLE && text.matches("[1-9]\\d{0,2}([.,]\\d{3})+")) {
      throw refusal(
          "the column's maximum, " + text + ", may have thousands or decimals. Give --out-of");
    }
    return new BigDecimal(text.replaceAll("[.,](?=.*[.,])", "").replace(',', '.'));
  }

  private BadInput refusal(String why) {
    return new BadInput(roster.csv.name + ": " + why);
  }

  String cell(int row) {
    return roster.csv.cell(row, index);
  }

  /** What full marks are worth. */
  BigDecimal outOf(Mark mark) {
    return outOf.orElse(BigDecimal.valueOf(mark.result().maxScore()));
  }

  /** A final mark as the column takes it, to two decimals. */
  BigDecimal valueOf(Mark mark) {
    BigDecimal most = BigDecimal.valueOf(Math.max(1, mark.result().maxScore()));
    return mark.score().multiply(outOf(mark)).divide(most, 2, RoundingMode.HALF_UP);
  }

  /** That value as text, with the file's decimal mark. */
  String textOf(Mark mark) {
    boolean comma =
        maximum.map(most -> most.matches(".*,\\d\\d?")).orElse(roster.csv.separator == ';');
    return Mark.plain(valueOf(mark)).replace('.', comma ? ',' : '.');
  }

  /** Moodle skips, without a word, a grade that is below 0 or above the maximum. */
  boolean isDropped(BigDecimal value) {
    return platform == Platform.MOODLE
        && (value.signum() < 0
            || maximum.filter(most -> value.compareTo(parsedMaximum(most)) > 0).isPresent());
  }

  /** Canvas posts every column that it is given, and Brightspace is not to be given names. */
  IntPredicate keptColumns() {
    Headings headings = roster.csv.headings;
    if (platform == Platform.CANVAS) {
      int people = headings.columnsBeforeTheMarks();
      return column -> column < people || column == index;
    }
    List<Integer> names =
        headings.columns(Headings.FIRST_NAME + "|" + Headings.LAST_NAME + "|email");
    return column -> platform != Platform.BRIGHTSPACE || !names.contains(column);
  }
}
