package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import ministream.grader.io.Cleanup;
import ministream.grader.io.MachineFault;
import ministream.grader.jvm.parent.Deadline;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the plain JUnit tests below in a child JVM, as an instructor's private tests are run. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ExerciseRunnerIT {
  private final Course course = Project.course();
  private final Set<ProcessHandle> others =
      ProcessHandle.current().children().collect(Collectors.toSet());

  private final ExerciseRunner runner =
      new ExerciseRunner(
          course, Cleanup.newFolder("builds"), false, Grading.everything(), Deadline.none());

  ExerciseRunnerIT() throws IOException {
    WarmStart.prepare(course);
  }

  static class First {
    @Test
    void passes() {
      assertThat(1 + 1).isEven();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void failsOnce(int number) {
      assertThat(number).isEven();
    }

    @Test
    @Disabled("to see that it does not count as passed")
    void skipped() {}

    @Test
    void aborted() {
      Assumptions.abort("a test that has no rule cannot excuse itself");
    }

    @TestFactory
    List<DynamicTest> failsInTheSecond() {
      return Stream.of(2, 3)
          .map(number -> dynamicTest("even", () -> assertThat(number).isEven()))
          .toList();
    }

    @Test
    void unwritten() {
      throw new UnsupportedOperationException("exercise 4.1 is not written yet");
    }

    @Test
    void killsItsJvm() {
      Runtime.getRuntime().halt(137);
    }
  }

  static class Unready {
    @BeforeAll
    static void setUp() {
      fail("no set-up");
    }

    @Test
    void passes() {
      assertThat(2 + 2).isEven();
    }
  }

  static class Second {
    @Test
    void passes() {
      assertThat(1 + 2).isOdd();
    }
  }

  private ExerciseResult run(boolean all, String... tests) throws IOException {
    List<Path> classes = new ArrayList<>(List.of(Path.of("target/test-classes").toAbsolutePath()));
    course.stages().forEach(stage -> classes.add(course.referenceClasses(stage)));
    List<String> names = Arrays.stream(tests).map((getClass().getName() + "$")::concat).toList();
    return runner.run(course.exercise("4.1").withTests(names), classes, all).result();
  }

  @AfterAll
  void stopTheChild() throws IOException {
    runner.close();
  }

  @Test
  void onRequestAllTestsRunAndEachHasANameOfItsOwn() throws IOException {
    String[] tests = {"First#passes", "First#failsOnce(int)", "First#unwritten", "Second#passes"};

    ExerciseResult all = run(true, tests);

    assertThat(all.passedTests()).containsExactly("passes", "passes (2)");
    assertThat(all.failedTest()).isEqualTo("failsOnce(int)");
    assertThat(all.failure()).contains("3 to be even");
    assertThat(run(false, tests).passedTests()).containsExactly("passes");
  }

  @Test
  void aSkippedTestIsNoPassAndATodoIsKnownWithoutTheKit() throws IOException {
    assertThat(run(false, "First#skipped", "Second#passes").verdict()).isEqualTo(Verdict.FAILED);
    assertThat(run(false, "First#aborted").verdict()).isEqualTo(Verdict.FAILED);
    assertThat(run(false, "First#unwritten").verdict()).isEqualTo(Verdict.NOT_STARTED);
  }

  @Test
  void aFailureAroundAMethodOrInsideItFailsIt() throws IOException {
    assertThat(run(false, "Unready#passes").failure()).contains("no set-up");
    assertThat(run(false, "First#failsInTheSecond").failure()).contains("3 to be even");
  }

  @Test
  void aJvmThatIsKilledOnceIsReplaced() throws IOException {
    run(false, "Second#passes");
    assertThat(ProcessHandle.current().children().filter(process -> !others.contains(process)))
        .hasSize(1)
        .allMatch(ProcessHandle::destroyForcibly);

    assertThat(run(false, "Second#passes").verdict()).isEqualTo(Verdict.PASSED);
  }

  @Test
  void aJvmThatIsKilledTwiceGivesNoVerdict() {
    assertThatThrownBy(() -> run(false, "First#killsItsJvm"))
        .isInstanceOf(MachineFault.class)
        .hasMessageContaining("was killed or did not start (exit code 137)");
  }
}
