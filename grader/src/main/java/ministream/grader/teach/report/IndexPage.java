package ministream.grader.teach.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;

/**
 * What {@code index.html} shows an instructor. Its figures leave out what was never run.
 *
 * @param first any result, for what they all share
 * @param needAPerson the rows that cannot be taken as they are
 */
record IndexPage(
    Result first,
    int graded,
    int notGraded,
    long passed,
    String mean,
    List<Line> needAPerson,
    List<Mistake> mistakes,
    List<Bar> bands,
    List<Bar> rates,
    List<Line> others) {
  private static final int BANDS = 10;
  private static final int MOST_MISTAKES = 8;
  private static final Set<Verdict> NEVER_RAN =
      EnumSet.of(Verdict.NOT_RUN, Verdict.COMPILE_ERROR, Verdict.RULE_VIOLATION);
  private static final Set<Verdict> MISTAKES =
      EnumSet.of(Verdict.FAILED, Verdict.TIMEOUT, Verdict.CRASHED);

  record Line(String link, Result result, boolean late, String note) {}

  /** A test that some submissions failed first in its exercise, and the link to one of them. */
  record Mistake(String exercise, String test, int count, String link) {}

  record Bar(String label, long count, long of) {
    public long percent() {
      return Math.round(100.0 * count / Math.max(1, of));
    }

    public String share() {
      return of == 0 ? "none ran" : "%s of %s, %s%%".formatted(count, of, percent());
    }
  }

  public boolean hasUngraded() {
    return notGraded > 0;
  }

  static IndexPage of(List<Row> all) {
    List<Row> rows = all.stream().sorted(Row.byName()).toList();
    List<Result> graded = rows.stream().filter(Row::isGraded).map(Row::result).toList();
    Result first = all.get(0).result();
    double mean = graded.stream().mapToInt(Result::score).average().orElse(0);
    return new IndexPage(
        first,
        graded.size(),
        rows.size() - graded.size(),
        graded.stream().filter(result -> result.status() == Status.PASSED).count(),
        String.format(Locale.ROOT, "%.1f", mean),
        rows.stream().filter(IndexPage::needsAPerson).map(IndexPage::line).toList(),
        mistakes(rows),
        IntStream.rangeClosed(0, BANDS).mapToObj(band -> band(band, graded)).toList(),
        first.countedExercises().stream().map(exercise -> passRate(exercise, graded)).toList(),
        rows.stream().filter(row -> !needsAPerson(row)).map(IndexPage::line).toList());
  }

  private static boolean needsAPerson(Row row) {
    Result result = row.result();
    return !row.isGraded()
        || result.status() == Status.RULE_VIOLATION
        || result.outOfTime()
        || row.outdated()
        || result.notes().stream().anyMatch(note -> note.startsWith(Notes.COPIED));
  }

  private static Line line(Row row) {
    return new Line(linkTo(row), row.result(), row.student().late().equals("yes"), row.note());
  }

  private static String linkTo(Row row) {
    return "./" + URLEncoder.encode(row.folder(), UTF_8).replace("+", "%20") + "/feedback.html";
  }

  private static List<Mistake> mistakes(List<Row> rows) {
    return rows.stream()
        .flatMap(
            row ->
                row.result().countedExercises().stream()
                    .filter(own -> MISTAKES.contains(own.verdict()) && !own.failedTest().isEmpty())
                    .map(own -> new Mistake(own.id(), own.failedTest(), 1, linkTo(row))))
        .collect(
            Collectors.toMap(
                mistake -> List.of(mistake.exercise(), mistake.test()),
                mistake -> mistake,
                (one, other) ->
                    new Mistake(
                        one.exercise(), one.test(), one.count() + other.count(), one.link()),
                LinkedHashMap::new))
        .values()
        .stream()
        .sorted(Comparator.comparing(Mistake::count).reversed())
        .limit(MOST_MISTAKES)
        .toList();
  }

  private static Bar band(int band, List<Result> graded) {
    return new Bar(
        band == BANDS
            ? "full marks"
            : band * 100 / BANDS + " to " + ((band + 1) * 100 / BANDS - 1) + "%",
        graded.stream()
            .filter(
                result -> (long) result.score() * BANDS / Math.max(1, result.maxScore()) == band)
            .count(),
        graded.size());
  }

  private static Bar passRate(ExerciseResult exercise, List<Result> graded) {
    List<ExerciseResult> ran =
        graded.stream()
            .flatMap(result -> result.countedExercises().stream())
            .filter(own -> own.id().equals(exercise.id()) && !NEVER_RAN.contains(own.verdict()))
            .toList();
    return new Bar(
        exercise.id() + " " + exercise.title(),
        ran.stream().filter(ExerciseResult::passed).count(),
        ran.size());
  }
}
