package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import ministream.grader.check.compile.TaggedTests;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Rule;
import ministream.grader.io.BadInput;
import ministream.grader.io.Cleanup;
import ministream.grader.io.FileTree;
import ministream.grader.io.SavedText;
import ministream.grader.jvm.parent.Deadline;

/**
 * An instructor's own tests. A student learns the name of one that fails, and nothing else of it.
 *
 * @param sources by their paths in the folder that {@code --tests} names
 * @param selectors the test methods, by exercise
 */
public record PrivateTests(
    SortedMap<String, String> sources, Path classes, Map<String, List<String>> selectors) {
  public static final PrivateTests NONE =
      new PrivateTests(Collections.emptySortedMap(), Path.of(""), Map.of());

  private static final String PREFIX = "private test: ";

  /** Reads and compiles the tests in a folder, and refuses them unless the reference passes. */
  public static PrivateTests read(Course course, Path folder, Settings settings)
      throws IOException {
    SortedMap<String, String> sources = new TreeMap<>();
    for (String path : FileTree.javaFilesIn(folder.toRealPath())) {
      sources.put(path, SavedText.read(folder.resolve(path)));
    }
    Path classes = Cleanup.newFolder("private-tests");
    Map<String, List<String>> selectors =
        sources.isEmpty() ? Map.of() : TaggedTests.compile(course, sources, classes);
    if (selectors.isEmpty()) {
      throw new BadInput("--tests needs a folder with JUnit tests, and " + folder + " holds none");
    }
    PrivateTests tests = new PrivateTests(sources, classes, selectors);
    tests.checkOnTheReference(course, settings);
    return tests;
  }

  private void checkOnTheReference(Course course, Settings settings) throws IOException {
    try (ExerciseRunner runner =
        new ExerciseRunner(course, classes, false, settings, Deadline.none())) {
      for (Exercise exercise : course.exercises()) {
        List<Path> reference =
            course.upTo(course.stageOf(exercise)).stream().map(course::referenceClasses).toList();
        for (String selector : of(exercise)) {
          ExerciseResult result =
              runner.runPrivate(exercise, selector, reference, classes).result();
          if (!result.passed()) {
            throw new BadInput(
                "the reference does not pass the private test %s\n%s"
                    .formatted(selector, result.failure()));
          }
        }
      }
    }
  }

  private List<String> of(Exercise exercise) {
    return selectors.getOrDefault(exercise.id(), List.of());
  }

  /** For partial credit, each private test is a rule of weight 1. Its id is the test's name. */
  List<Rule> asRules(Exercise exercise) {
    return of(exercise).stream()
        .map(PrivateTests::nameOf)
        .map(name -> new Rule(name, "A test of your instructor's", 1, false))
        .toList();
  }

  public static boolean isPrivate(String test) {
    return test.startsWith(PREFIX);
  }

  private static String nameOf(String selector) {
    return PREFIX + selector.replaceAll("^[^#]*\\.|\\(.*", "").replace('#', '.');
  }

  /**
   * Runs an exercise's private tests after the course's tests, and adds their results. It stops
   * once no further test could change the score.
   */
  void addTo(TestLog log, ExerciseRunner runner, List<Path> classPath, boolean all)
      throws IOException {
    boolean goOn = log.verdict() == Verdict.PASSED || (all && log.verdict() == Verdict.FAILED);
    for (String selector : of(log.exercise)) {
      if (goOn) {
        Verdict verdict = runner.runPrivate(log.exercise, selector, classPath, classes).verdict();
        log.notePrivate(nameOf(selector), verdict);
        goOn = verdict == Verdict.PASSED || (all && !verdict.isRunaway());
      }
    }
  }
}
