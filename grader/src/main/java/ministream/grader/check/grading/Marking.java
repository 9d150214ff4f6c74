package ministream.grader.check.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import ministream.grader.course.Exercise;
import ministream.grader.course.Rule;
import ministream.grader.io.Fingerprint;

/**
 * How test results become points.
 *
 * @param partial whether an exercise that fails earns a share by its rules
 * @param points the weights that differ from the manifests', by exercise
 */
public record Marking(boolean partial, Map<String, Integer> points, PrivateTests privateTests) {
  /** What {@code de grade} does with no options. */
  public static final Marking DEFAULT = new Marking(false, Map.of(), PrivateTests.NONE);

  public int pointsOf(Exercise exercise) {
    return points.getOrDefault(exercise.id(), exercise.points());
  }

  /** Changes whenever the partial credit, the weights or the private tests change. */
  String fingerprint() {
    return Fingerprint.of(partial, new TreeMap<>(points), privateTests.sources());
  }

  /** Scores a result. Private tests count only once a rule of the course is earned. */
  ExerciseResult scored(Exercise exercise, ExerciseResult result) {
    int full = pointsOf(exercise);
    List<RuleResult> rules = partial ? result.rules() : List.of();
    if (result.passed() || rules.stream().noneMatch(RuleResult::earned)) {
      return result.withScore(result.passed() ? full : 0, full, rules);
    }
    List<Rule> all = new ArrayList<>(exercise.rules());
    List<RuleResult> shown = new ArrayList<>(rules);
    for (Rule test : privateTests.asRules(exercise)) {
      all.add(test);
      shown.add(
          RuleResult.of(
              test, result.passedTests().contains(test.id()), !result.verdict().isRunaway()));
    }
    Predicate<Rule> earned = rule -> shown.get(all.indexOf(rule)).earned();
    return result.withScore(Rule.partialPoints(all, earned, full), full, shown);
  }
}
