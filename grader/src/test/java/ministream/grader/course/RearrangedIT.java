package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import ministream.grader.check.grading.Marking;
import ministream.grader.check.grading.PrivateTests;
import ministream.grader.check.grading.Settings;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Moving members, adding comments and reformatting change neither a score nor a restore. */
class RearrangedIT {
  private static final Settings PARTIAL =
      Grading.settings(new Marking(true, Map.of(), PrivateTests.NONE), "4");

  private final Random random = new Random(4711);

  private static Project withASlip() {
    return Project.reference()
        .replace("WindowOperator", "panes.newlyDue()", "panes.newlyDue().stream().limit(1)");
  }

  private static List<String> scores(Project project) throws IOException {
    return Grading.ofStageFour(project, PARTIAL, "4.[34]").countedExercises().stream()
        .map(exercise -> exercise.id() + " " + exercise.score())
        .toList();
  }

  @Test
  void theSameSlipEarnsTheSameScores() throws IOException {
    List<String> plain = scores(withASlip());
    assertThat(plain).contains("4.4 10").doesNotContain("4.3 14");

    for (int round = 0; round < 2; round++) {
      Project project = withASlip();
      project.files().entrySet().stream()
          .filter(file -> !Fences.in(file.getValue()).isEmpty())
          .forEach(file -> project.put(file.getKey(), Rearranging.of(file.getValue(), random)));
      if (round == 0) { // The file is then the learner's own, and is not brought forward.
        project.member("WindowOperator", "private int mine;");
      }

      assertThat(scores(project)).as("round %s", round).isEqualTo(plain);
    }
  }

  @Test
  void aRestorePutsEachBodyBackIntoItsOwnMethod(@TempDir Path root) throws IOException {
    Ran.de("start", "4", "--dir", root).exited(0);
    String place = Project.reference().pathOf("WindowOperator");
    String solved = Project.reference().files().get(place);

    for (int round = 0; round < 4; round++) {
      Files.writeString(root.resolve(place), Rearranging.of(solved, random));
      Ran.de("zip", "--dir", root).exited(0);
      String lost = Fences.starter(solved, (round % 2 == 0 ? "4.3" : "4.4")::equals);
      Files.writeString(root.resolve(place), Rearranging.of(lost, random));

      Ran.de("restore", "--dir", root).exited(0);

      assertThat(Skeleton.of(Files.readString(root.resolve(place))).code())
          .isEqualTo(Skeleton.of(solved).code());
      assertThat(SuppliedSourcesTest.fencedMethodsIn(Files.readString(root.resolve(place))))
          .isEqualTo(SuppliedSourcesTest.fencedMethodsIn(solved));
    }
  }
}
