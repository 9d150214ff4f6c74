package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.grading.StageResult;
import ministream.grader.course.WrongSolutions.Mistake;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.SecondSolution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Proves that the tests pass what is right, fail what is wrong, and can be passed in order. */
class CourseProofIT {
  static Stream<String> rungs() {
    return Stream.concat(Stream.of("0.0"), Project.course().exercises().stream().map(Exercise::id));
  }

  @ParameterizedTest
  @MethodSource("rungs")
  void withExercisesUpToOneSolvedThosePassAndTheNextIsNotStarted(String last) throws IOException {
    List<String> unwritten = rungs().filter(id -> id.compareTo(last) > 0).toList();

    Result result = Grading.of(Project.reference().solvedUpTo(last));

    assertThat(result.stages()).extracting(StageResult::problem).containsOnly("");
    assertThat(Grading.lost(result)).map(lost -> lost.substring(0, 3)).isEqualTo(unwritten);
    unwritten.stream()
        .findFirst()
        .ifPresent(next -> assertThat(Grading.lost(result)).startsWith(next + " not started"));
  }

  @ParameterizedTest
  @MethodSource("ministream.grader.course.WrongSolutions#all")
  void aWrongSolutionIsCaughtByItsOwnExercise(Mistake mistake) throws IOException {
    Result result =
        Grading.of(
            mistake.project(),
            Grading.everything(),
            exercise -> exercise.id().equals(mistake.exercise()));

    assertThat(result.stages()).extracting(StageResult::problem).containsOnly("");
    assertThat(Grading.lost(result)).containsExactly(mistake.exercise() + " failed");
    assertThat(Grading.exercise(result, mistake.exercise()).failedTest())
        .contains(mistake.caughtBy());
  }

  @Test
  void aDifferentlyBuiltSolutionGetsFullMarks() throws IOException {
    Settings core =
        new Settings(
            Project.course().stages(),
            Set.of(),
            false,
            99,
            Settings.GRADING_ROUNDS,
            Settings.DEFAULT_TIMEOUT);

    Result result = Grading.of(SecondSolution.project(), core, exercise -> true);

    assertThat(Grading.lost(result)).isEmpty();
    assertThat(result.scoreText()).isEqualTo("100/100");
  }
}
