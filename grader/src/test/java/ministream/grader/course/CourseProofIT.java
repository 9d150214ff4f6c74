package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.check.grading.PracticeRunner;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.WarmStart;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.HintedSolution;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.SecondSolution;
import ministream.grader.fixtures.StoreDesigns;
import ministream.grader.io.Cleanup;
import ministream.grader.jvm.parent.Deadline;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Proves that the tests pass what is right, and can be passed in order. */
class CourseProofIT {
  /** It keeps one JVM for the tests, so that a solution costs a compilation and a class loader. */
  private static final PracticeRunner RUNNER = newRunner();

  private static PracticeRunner newRunner() {
    try {
      WarmStart.prepare(Project.course());
      return new PracticeRunner(Project.course(), Cleanup.newFolder("builds"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Tests the code as it is, with nothing taken from the reference. */
  private static Result graded(Project project, List<String> ids) throws IOException {
    List<Exercise> exercises = ids.stream().map(Project.course()::exercise).toList();
    Result result = RUNNER.run(project.submission(), exercises, Deadline.none(), each -> {});
    assertThat(result.stages()).extracting(StageResult::problem).containsOnly("");
    return result;
  }

  static List<String> exercises() {
    return Project.course().exercises().stream().map(Exercise::id).toList();
  }

  @Test
  void withNothingWrittenNothingPasses() throws IOException {
    Result result = graded(Project.reference().solvedUpTo("0.0"), exercises());

    assertThat(Grading.lost(result)).hasSameSizeAs(exercises()).startsWith("1.1 not started");
  }

  @Test
  void aStageThatDoesNotBuildBlocksTheLaterOnesAndAMissingStageDoesNot() throws IOException {
    Project project = Project.reference().write("3.3", "FinalWatermark", "oops").without(1);
    List<Exercise> exercises =
        Stream.of("1.1", "2.1", "3.1", "4.1").map(Project.course()::exercise).toList();

    Result result = RUNNER.run(project.submission(), exercises, Deadline.none(), each -> {});

    assertThat(Grading.lost(result)).containsExactly("1.1 not run", "3.1 not run", "4.1 not run");
    assertThat(result.stages())
        .extracting(StageResult::problem)
        .satisfiesExactly(
            first -> assertThat(first).isEqualTo("missing, so it earns nothing"),
            second -> assertThat(second).isEmpty(),
            third -> assertThat(third).contains("FinalWatermark.java:"),
            fourth ->
                assertThat(fourth)
                    .isEqualTo(
                        "blocked by stage-03-watermarks, which cannot be run (compile-error)"));
  }

  @ParameterizedTest
  @MethodSource("exercises")
  void anExercisePassesWithoutLaterOnesAndTheNextIsNotStarted(String last, @TempDir Path folder)
      throws Exception {
    Optional<String> next =
        exercises().stream().dropWhile(id -> !id.equals(last)).skip(1).findFirst();

    try (DirectRun run = new DirectRun(Project.reference().solvedUpTo(last), folder)) {
      assertThat(run.firstFailure(testsOf(last))).isEmpty();
      if (next.isPresent()) {
        assertThat(run.firstFailure(testsOf(next.get())).orElse("it passed"))
            .contains("\nexercise " + next.get() + " is not written yet");
      }
    }
  }

  private static List<GradedTest> testsOf(String exercise) {
    return DirectRun.testsOf(Project.course().exercise(exercise));
  }

  /** Right within the graded range, and for the values that 2.3 is given. */
  private static Project plain() {
    return Project.reference()
        .write(
            "2.3",
            "ReduceOperator",
            "private final Map<K, V> results = new HashMap<>();",
            "downstream.onEvent(new Keyed<>(event.key(), results.merge(event.key(), event.value(), reducer)), timestamp);")
        .write(
            "3.1",
            "EventTimeClock",
            "private long mark = Long.MIN_VALUE;",
            "if (time <= mark) return false; mark = time; return true;",
            "return time <= mark;",
            "return mark == Long.MIN_VALUE ? OptionalLong.empty() : OptionalLong.of(mark);")
        .write(
            "3.2",
            "BoundedOutOfOrderness",
            """
            downstream.onEvent(value, timestamp);
            if (clock.advanceTo(timestamp - delay)) downstream.onMarker(new Watermark(timestamp - delay));
            """);
  }

  static Stream<Arguments> rightSolutions() {
    List<String> core = List.of("4.1", "4.2", "4.3", "4.4");
    List<String> withPanes = List.of("4.3", "4.4", "4.5", "4.6");
    return Stream.of(
        argumentSet("the last hints", HintedSolution.project(), exercises()),
        argumentSet("plain arithmetic", plain(), List.of("2.3", "3.1", "3.2", "3.3", "3.4")),
        argumentSet("timers", SecondSolution.project(), core),
        argumentSet("one list", StoreDesigns.scanning(), withPanes),
        argumentSet("sorted maps", StoreDesigns.sorted(), withPanes));
  }

  @ParameterizedTest
  @MethodSource("rightSolutions")
  void aRightSolutionThatIsBuiltUnlikeTheReferencePasses(Project project, List<String> tested)
      throws IOException {
    assertThat(Grading.lost(graded(project, tested))).isEmpty();
  }
}
