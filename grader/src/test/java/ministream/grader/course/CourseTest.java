package ministream.grader.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import ministream.grader.fixtures.Project;
import ministream.tests.report.ExerciseIds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CourseTest {
  private final Course course = Project.course();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "FLK-BYO/04",
        "FLK-BYO/04-windows-triggers",
        "04",
        "4",
        "stage-04-windows",
        "stage-04-windows/"
      })
  void aStageHasManyNames(String name) {
    assertThat(course.stage(name).module()).isEqualTo("stage-04-windows");
  }

  @Test
  void anUnknownStageOrExerciseIsRefusedWithTheChoices() {
    assertThatThrownBy(() -> course.stage("44")).hasMessageContaining("stage-01-sources");
    assertThatThrownBy(() -> course.stage("FLK-BYO/06")).hasMessageContaining("stubs");
    assertThatThrownBy(() -> course.exercisesCalled("4.99")).hasMessageContaining("4.6");
  }

  @Test
  void exercisesAreOrderedByTheirNumbers() {
    assertThat(Stream.of("4.10", "4.9b", "4.2", "4.9a", "3.11", "4.1").sorted(ExerciseIds.ORDER))
        .containsExactly("3.11", "4.1", "4.2", "4.9a", "4.9b", "4.10");
    assertThat(Fences.in("// >>> exercise 4.10\nreturn;\n// <<< exercise 4.10\n", "4.10"))
        .hasSize(1);
  }

  @Test
  void aTrackIsNamedInAnyCaseAndItsFilesExist() {
    assertThat(course.tracks(List.of(" Triggers"))).containsExactly("triggers");
    assertThatThrownBy(() -> course.tracks(List.of("trigger"))).hasMessageContaining("triggers");
    Stage stage = course.lastStage();
    assertThat(stage.tracks())
        .flatMap(Track::files)
        .allSatisfy(path -> assertThat(course.file(stage.module() + "/" + path)).exists());
  }

  @Test
  void theFencesTheManifestsAndTheTestsNameTheSameExercises() throws IOException {
    for (Stage stage : course.stages()) {
      assertThat(
              course.sources(stage).values().stream()
                  .flatMap(source -> Fences.in(source).stream())
                  .map(Fences.Fence::exercise))
          .hasSameElementsAs(stage.exercises().stream().map(Exercise::id).toList());
      Map<String, byte[]> tests = course.files(stage.module() + "/src/test/java");
      tests
          .keySet()
          .removeIf(
              path ->
                  !path.endsWith("Test.java")
                      || path.matches(".*/(examples/.*|ArchitectureTest.java)"));
      for (Exercise exercise : stage.exercises()) {
        assertThat(exercise.hints()).hasSize(LearnersEdition.ALL_HINTS);
        Map<String, String> fenced = course.sources(stage);
        fenced.values().removeIf(source -> Fences.in(source, exercise.id()).isEmpty());
        assertThat(fenced.keySet())
            .map(path -> Path.of(path).getFileName().toString())
            .hasSameElementsAs(exercise.files());
        for (String test : exercise.tests()) {
          assertThat(new String(tests.remove(test.replace('.', '/') + ".java"), UTF_8))
              .contains("@Exercise(\"" + exercise.id() + "\")");
        }
      }
      assertThat(tests.keySet()).as("tests that no manifest lists").isEmpty();
    }
  }

  @Test
  void aStarterLosesTheSolutionAndTheImportsThatOnlyItUsed() {
    String source =
        """
        import java.util.List;
        import java.util.TreeMap;

        class A {
          // >>> exercise 1.1 members
          TreeMap<Long, Long> secret;
          // <<< exercise 1.1
          List<Long> all() {
            // >>> exercise 1.2
            return null;
            // <<< exercise 1.2
          }
        }
        """;

    assertThat(Fences.starter(source, "1.1"::equals))
        .doesNotContain("TreeMap", "secret")
        .contains("import java.util.List;", "return null;");
    assertThat(Fences.starter(source, "1.2"::equals))
        .contains("secret", "\"exercise 1.2 is not written yet\"")
        .doesNotContain("return null");
  }
}
