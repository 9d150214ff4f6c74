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
import ministream.grader.check.grading.RuleResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;

/**
 * What {@code index.html} shows an instructor. Its figures are of submissions, before any
 * adjustment.
 *
 * @param first any result, for what they all share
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
  private static final int MOST_MISTAKES = 8;

  /** A test or a rule, and the submissions that missed it. */
  record Mistake(String exercise, String name, List<Mark> by) {
    public String link() {
      return by.get(0).link();
    }
  }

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
        || result.notes().stream().anyMatch(note -> note.startsWith(Notes.COPIED));
  }

  private static Stream<String> mistakeIn(ExerciseResult exercise) {
    return switch (exercise.verdict()) {
      case COMPILE_ERROR, RULE_VIOLATION -> Stream.of(exercise.verdict().label());
      case FAILED, TIMEOUT, CRASHED ->
          Stream.of(exercise.failedTest()).filter(not(String::isEmpty));
      default -> Stream.of();
    };
  }

  /** Code that never ran lacks every rule, which says nothing about any of them. */
  private static Stream<String> rulesMissedIn(ExerciseResult exercise) {
    return exercise.rules().stream()
        .filter(rule -> !rule.earned() && exercise.verdict() == Verdict.FAILED)
        .map(RuleResult::name);
  }

  private static List<Mistake> mostCommon(
      List<Row> rows, Function<ExerciseResult, Stream<String>> missed) {
    Map<String, Mistake> mistakes = new LinkedHashMap<>();
    for (Row row : rows) {
      for (ExerciseResult own : row.result().countedExercises()) {
        for (String name : missed.apply(own).toList()) {
          mistakes.putIfAbsent(own.id() + name, new Mistake(own.id(), name, new ArrayList<>()));
          mistakes.get(own.id() + name).by().add(Mark.of(row));
        }
      }
    }
    return mistakes.values().stream()
        .sorted(Comparator.comparing(mistake -> -mistake.by().size()))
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
            .filter(own -> own.id().equals(exercise.id()) && own.verdict() != Verdict.NOT_RUN)
            .toList();
    return new Bar(
        exercise.id() + " " + exercise.title(),
        ran.stream().filter(ExerciseResult::passed).count(),
        ran.size());
  }
}
