package ministream.grader.teach.report;

import static java.util.function.Predicate.not;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;

/**
 * What {@code index.html} shows an instructor. Its figures are of submissions, before any
 * adjustment.
 *
 * @param first any one result, for the seed and the exercises that all results share
 * @param needAPerson the rows that cannot be taken as they are
 */
record IndexPage(
    Result first,
    String summary,
    List<Mark> needAPerson,
    List<Mistake> mistakes,
    List<Mistake> missedRules,
    List<Bar> bands,
    List<Bar> rates,
    List<Mark> others) {
  private static final int BANDS = 10;

  /** A test or a rule, and the submissions that missed it. */
  record Mistake(String exercise, String name, boolean essential, List<Mark> by) {}

  record Bar(String label, long count, long of) {
    public long percent() {
      return Math.round(100.0 * count / Math.max(1, of));
    }

    public String share() {
      return of == 0 ? "none ran" : "%s of %s, %s%%".formatted(count, of, percent());
    }
  }

  static IndexPage of(List<Mark> all) {
    List<Mark> marks = all.stream().sorted(Comparator.comparing(Mark::row, Row.byName())).toList();
    List<Row> rows =
        marks.stream().filter(mark -> !mark.isAbsent()).map(Mark::row).distinct().toList();
    List<Result> graded = rows.stream().filter(Row::isGraded).map(Row::result).toList();
    Result first = all.get(0).result();
    return new IndexPage(
        first,
        summaryOf(rows.stream().map(Row::result).toList()),
        marks.stream().filter(IndexPage::needsAPerson).toList(),
        mostCommon(rows, IndexPage::mistakeIn),
        mostCommon(rows, IndexPage::rulesMissedIn),
        IntStream.rangeClosed(0, BANDS).mapToObj(band -> band(band, graded)).toList(),
        first.countedExercises().stream().map(exercise -> passRate(exercise, graded)).toList(),
        marks.stream().filter(not(IndexPage::needsAPerson)).toList());
  }

  static String summaryOf(Collection<Result> results) {
    List<Result> graded = results.stream().filter(Row::isScored).toList();
    if (graded.isEmpty()) {
      return "None could be graded";
    }
    int ungraded = results.size() - graded.size();
    double mean = graded.stream().mapToInt(Result::score).average().orElseThrow();
    return String.format(
        Locale.ROOT,
        "A mean of %.1f of %s points (%.0f%%), with full marks for %s of %s%s",
        mean,
        graded.get(0).maxScore(),
        100 * mean / graded.get(0).maxScore(),
        graded.stream().filter(result -> result.status() == Status.PASSED).count(),
        graded.size(),
        ungraded == 0 ? "" : "; " + ungraded + " more could not be graded");
  }

  private static boolean needsAPerson(Mark mark) {
    Result result = mark.result();
    return (!mark.row().isGraded() && !mark.isAbsent())
        || result.status() == Status.RULE_VIOLATION
        || result.outOfTime()
        || mark.row().outdated()
        || !mark.row().findings().copied().isEmpty();
  }

  private static Stream<Mistake> mistakeIn(ExerciseResult exercise) {
    String name =
        switch (exercise.verdict()) {
          case COMPILE_ERROR, RULE_VIOLATION -> exercise.verdict().label();
          case FAILED, TIMEOUT, CRASHED -> exercise.failedTest();
          default -> "";
        };
    return name.isEmpty()
        ? Stream.of()
        : Stream.of(new Mistake(exercise.id(), name, false, List.of()));
  }

  private static Stream<Mistake> rulesMissedIn(ExerciseResult exercise) {
    return new RuleTable(exercise)
        .lines().stream()
            .map(RuleTable.Line::rule)
            .filter(rule -> !rule.earned() && !rule.unchecked())
            .map(rule -> new Mistake(exercise.id(), rule.name(), rule.essential(), List.of()))
            .distinct();
  }

  /** Essential rules come first, and then the mistakes that most submissions made. */
  private static List<Mistake> mostCommon(
      List<Row> rows, Function<ExerciseResult, Stream<Mistake>> missed) {
    Map<Mistake, List<Mark>> makers = new LinkedHashMap<>();
    for (Row row : rows) {
      row.result().countedExercises().stream()
          .flatMap(missed)
          .forEach(
              made -> makers.computeIfAbsent(made, any -> new ArrayList<>()).add(Mark.of(row)));
    }
    return makers.keySet().stream()
        .map(made -> new Mistake(made.exercise(), made.name(), made.essential(), makers.get(made)))
        .sorted(
            Comparator.comparing((Mistake made) -> !made.essential())
                .thenComparing(made -> -made.by().size()))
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
            .filter(own -> own.id().equals(exercise.id()) && own.verdict() != Verdict.NOT_RUN)
            .toList();
    return new Bar(
        exercise.id() + " " + exercise.title(),
        ran.stream().filter(ExerciseResult::passed).count(),
        ran.size());
  }
}
