package ministream.grader.teach.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.teach.platform.Student;

/**
 * One student's score: what a submission earned, and what the instructor added to it or set.
 *
 * @param place the student's row in the roster
 * @param member whether the submission is a group's, so that others have marks for it too
 */
public record Mark(
    String name,
    Row row,
    Student student,
    int place,
    boolean member,
    List<Adjustment> adjustments,
    Hold hold) {
  public static final int NO_PLACE = -1;

  /** Why what a submission earned is not the student's mark. */
  public enum Hold {
    NONE(""),
    REOPENED("the attempt was reopened, and nothing new is handed in yet"),
    RESUBMITTED("the submission has changed since it was downloaded, so download it again");

    private final String why;

    Hold(String why) {
      this.why = why;
    }

    public String why() {
      return why;
    }
  }

  /** Points that are added to a score, or that replace it outright. */
  public record Adjustment(boolean outright, BigDecimal points, String reason) {
    public String text() {
      String sign = outright ? "set to " : points.signum() < 0 ? "" : "+";
      return sign + plain(points) + (reason.isEmpty() ? "" : " (" + reason + ")");
    }
  }

  /** A mark as it was earned. */
  public Mark(String name, Row row, Student student, int place, boolean member) {
    this(name, row, student, place, member, List.of(), Hold.NONE);
  }

  public static Mark of(Row row) {
    return new Mark(row.result().submission(), row, row.student(), NO_PLACE, false);
  }

  /** A group's one mark, which has its members' adjustments only if they all have the same. */
  static Mark sharedBy(List<Mark> members) {
    Mark first = members.get(0);
    boolean same = members.stream().allMatch(one -> one.adjustments.equals(first.adjustments));
    String group = first.row.student().name().replace("amp;", "&"); // As Moodle's folder spells it.
    String names = members.stream().map(Mark::title).collect(Collectors.joining(", ", " (", ")"));
    return new Mark(
        first.result().submission(),
        first.row,
        first.row.student().named(group + names),
        first.place,
        false,
        same ? first.adjustments : List.of(),
        first.hold);
  }

  public Mark with(Adjustment next) {
    List<Adjustment> all = Stream.concat(adjustments.stream(), Stream.of(next)).toList();
    return new Mark(name, row, student, place, member, all, hold);
  }

  public Mark held(Hold why) {
    return new Mark(name, row, student, place, member, adjustments, why);
  }

  /** What the student's page is headed with. */
  public String title() {
    return student.name().isEmpty() ? result().submission() : student.name();
  }

  public Result result() {
    return row.result();
  }

  /** Whether the student has no submission, and so no reports. */
  public boolean isAbsent() {
    return row.folder().isEmpty();
  }

  public boolean isAdjusted() {
    return !adjustments.isEmpty();
  }

  public boolean isSetOutright() {
    return adjustments.stream().anyMatch(Adjustment::outright);
  }

  /** Whether the score can go to the platform. */
  public boolean isFinal() {
    return (row.isGraded() && !isHeld()) || isSetOutright();
  }

  /** Why a mark is not final. */
  public String whyNone() {
    return isHeld() ? hold.why() : status();
  }

  /** Whether the result is of an earlier attempt than the platform's. */
  boolean isHeld() {
    return hold != Hold.NONE;
  }

  /** The score of a final mark. It is between 0 and the maximum, unless it was set. */
  public BigDecimal score() {
    BigDecimal base = BigDecimal.valueOf(row.isGraded() ? result().score() : 0);
    BigDecimal sum = base;
    for (Adjustment next : adjustments) {
      base = next.outright() ? next.points() : base;
      sum = next.outright() ? base : sum.add(next.points());
    }
    return sum.max(base.min(BigDecimal.ZERO))
        .min(base.max(BigDecimal.valueOf(result().maxScore())));
  }

  /** The score as text, or empty if there is none. */
  public String points() {
    return isFinal() ? plain(score()) : earned();
  }

  /** The score before the adjustments, or empty if there is none. */
  public String earned() {
    return isAbsent() || isHeld() || result().score() == null ? "" : result().score().toString();
  }

  public String scoreText() {
    return (points().isEmpty() ? "?" : points()) + "/" + result().maxScore();
  }

  public String status() {
    if (isHeld()) {
      return hold.name().toLowerCase(Locale.ROOT);
    }
    return isAbsent() ? "missing" : result().status().label();
  }

  /** The status as a page words it. */
  public String outcome() {
    return isAbsent() || isHeld() ? status() : Notes.outcomeOf(result());
  }

  public boolean isLate() {
    return student.late().equals("yes");
  }

  /** As in {@code earned 32, then -4 (late)}, or empty without adjustments. */
  public String adjustment() {
    String start =
        row.isGraded() && !isHeld() && isAdjusted() ? "earned " + earned() + ", then " : "";
    return start
        + adjustments.stream().map(Adjustment::text).collect(Collectors.joining(", then "));
  }

  /** One line for the student. */
  public String summary() {
    List<String> lost =
        result().countedExercises().stream()
            .filter(exercise -> row.isGraded() && !isHeld() && exercise.score() < exercise.points())
            .map(ExerciseResult::id)
            .toList();
    return points()
        + " of "
        + result().maxScore()
        + (isAdjusted() ? ": " + adjustment() : "")
        + (lost.isEmpty() ? "" : ". Points were lost in " + String.join(", ", lost));
  }

  /** The path of its page in the results folder. A member is not shown a partner's adjustments. */
  String page() {
    String own = student.id().isEmpty() ? "row-" + place : student.id();
    return row.folder() + (member ? "/feedback-" + own + ".html" : "/feedback.html");
  }

  /** The link from the index to the page, or empty if there is no page. */
  public String link() {
    String path = URLEncoder.encode(page(), UTF_8).replace("+", "%20").replace("%2F", "/");
    return isAbsent() ? "" : "./" + path;
  }

  public static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }
}
