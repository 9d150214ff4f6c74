package ministream.grader.check.grading;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.io.Fingerprint;

/**
 * How test results become points.
 *
 * @param repairs whether the course's code stands in for what is supplied, missing or broken, so
 *     that a mistake is charged once
 * @param creditedTests for partial credit, each exercise's tests that no trivial body passes; empty
 *     if exercises are all or nothing
 * @param points the weights that differ from the manifests', by exercise
 */
public record Marking(
    boolean repairs,
    Map<String, List<String>> creditedTests,
    Map<String, Integer> points,
    PrivateTests privateTests) {
  /** The code just as it is, which is what a learner needs to see. */
  public static final Marking AS_WRITTEN =
      new Marking(false, Map.of(), Map.of(), PrivateTests.NONE);

  /** What {@code de grade} does with no options. */
  public static final Marking DEFAULT = new Marking(true, Map.of(), Map.of(), PrivateTests.NONE);

  /** The tests that earn partial credit, by exercise. */
  public static Map<String, List<String>> creditedTestsOf(Course course) throws IOException {
    return course
        .text("credited-tests.txt")
        .lines()
        .map(line -> line.split(" ", 2))
        .collect(
            Collectors.groupingBy(
                parts -> parts[0], Collectors.mapping(parts -> parts[1], Collectors.toList())));
  }

  public boolean partial() {
    return !creditedTests.isEmpty();
  }

  public int pointsOf(Exercise exercise) {
    return points.getOrDefault(exercise.id(), exercise.points());
  }

  /** Changes when anything here does. */
  @Override
  public String toString() {
    return Fingerprint.of(repairs, partial(), new TreeMap<>(points), privateTests.sources());
  }

  /** A result with its weight and its score. Private tests earn nothing on their own. */
  ExerciseResult scored(Exercise exercise, ExerciseResult result) {
    int full = pointsOf(exercise);
    List<String> credited = creditedTests.getOrDefault(exercise.id(), List.of());
    long passed = credited.stream().filter(result.passedTests()::contains).count();
    if (result.passed() || passed == 0) {
      return result.withScore(result.passed() ? full : 0, full);
    }
    passed += result.passedTests().stream().filter(PrivateTests::isPrivate).count();
    int all = credited.size() + privateTests.of(exercise).size();
    return result.withScore(
        (int) Math.max(0, Math.min(full - 1, Math.round((double) full * passed / all))), full);
  }
}
