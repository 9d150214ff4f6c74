package ministream.grader.check.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

  /** Scores an exercise. Private tests count only once a rule of the course is earned. */
  ExerciseResult scored(TestLog log) {
    int full = pointsOf(log.exercise);
    List<Rule> rules = new ArrayList<>(partial ? log.exercise.rules() : List.of());
    if (log.verdict() == Verdict.PASSED) {
      return log.result(full, full, rules);
    }
    if (rules.stream().anyMatch(log::isEarned)) {
      rules.addAll(privateTests.asRules(log.exercise));
    }
    return log.result(Rule.partialPoints(rules, log::isEarned, full), full, rules);
  }
}
