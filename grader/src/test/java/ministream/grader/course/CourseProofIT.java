package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import ministream.grader.check.grading.Grader;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.grading.StageResult;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.HintedSolution;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.SecondSolution;
import ministream.grader.fixtures.StoreDesigns;
import ministream.grader.io.Cleanup;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Proves that the tests pass what is right, and can be passed in order. */
class CourseProofIT {
  /** It keeps one JVM for the tests, so that a solution costs a compilation and a class loader. */
  @AutoClose private static final Grader GRADER = newGrader();

  private static Grader newGrader() {
    try {
      return Grader.forOneLearner(Project.course(), Cleanup.newFolder("builds"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Result graded(Project project, Settings settings, List<String> exercises)
      throws IOException {
    Result result =
        GRADER.grade(project.submission(), settings, exercise -> exercises.contains(exercise.id()));
    assertThat(result.stages()).extracting(StageResult::problem).containsOnly("");
    return result;
  }

  /** Settings that build no stage after the exercise's own. */
  private static Settings upTo(String exercise) {
    Settings all = Grading.everything();
    return new Settings(
        List.of(Project.course().stage(exercise.substring(0, 1))),
        all.tracks(),
        false,
        all.seed(),
        all.rounds(),
        all.timeout());
  }

  static List<String> exercises() {
    return Project.course().exercises().stream().map(Exercise::id).toList();
  }

  @Test
  void withNothingWrittenNothingPasses() throws IOException {
    Result result =
        graded(Project.reference().solvedUpTo("0.0"), Grading.everything(), exercises());

    assertThat(Grading.lost(result)).hasSameSizeAs(exercises()).startsWith("1.1 not started");
  }

  @ParameterizedTest
  @MethodSource("exercises")
  void anExercisePassesWithoutLaterOnesAndTheNextIsNotStarted(String last) throws IOException {
    List<String> pair = exercises().stream().dropWhile(id -> !id.equals(last)).limit(2).toList();

    Result result =
        graded(Project.reference().solvedUpTo(last), upTo(pair.get(pair.size() - 1)), pair);

    assertThat(Grading.lost(result))
        .isEqualTo(pair.stream().skip(1).map(next -> next + " not started").toList());
  }

  static Stream<Arguments> rightSolutions() {
    List<String> core = List.of("4.1", "4.2", "4.3", "4.4");
    List<String> withPanes = List.of("4.3", "4.4", "4.5", "4.6");
    return Stream.of(
        argumentSet("the last hints", HintedSolution.project(), exercises()),
        argumentSet("timers", SecondSolution.project(), core),
        argumentSet("one list", StoreDesigns.scanning(), withPanes),
        argumentSet("sorted maps", StoreDesigns.sorted(), withPanes));
  }

  @ParameterizedTest
  @MethodSource("rightSolutions")
  void aRightSolutionThatIsBuiltUnlikeTheReferencePasses(Project project, List<String> tested)
      throws IOException {
    assertThat(Grading.lost(graded(project, Grading.everything(), tested))).isEmpty();
  }
}
