package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;

import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;

class ReferenceTest {
  @Test
  void theReferenceGetsFullMarksWithinTheLimit() {
    Ran ran = Ran.de("grade", "--advanced", "--stages", "01-03,4").exited(0);

    System.out.print(ran.out());
    assertThat(ran.out())
        .contains(
            "reference: passed, 120/120", "Stage 8 A two-phase-commit sink: a stub, not graded");
  }
}
