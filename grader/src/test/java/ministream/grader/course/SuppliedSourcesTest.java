package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.Submission;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuppliedSourcesTest {
  private static final String OLD =
      """
      package p;

      import java.util.List;
      import java.util.TreeMap;

      class A {
        // >>> exercise 1.1 members
        TreeMap<Long, Long> mine;
        // <<< exercise 1.1
        List<Long> all() {
          // >>> exercise 1.2
          return null; // List
          // <<< exercise 1.2
        }
      }
      """;
  private static final String NEW =
      Fences.starter(OLD, any -> true)
          .replace("List<Long> all", "Object every")
          .replace("import java.util.List;\n", "");

  private final Course course = Project.course();
  private final Stage stage = course.lastStage();

  @Test
  void splicingTakesTheChosenBodiesAndOnlyTheImportsThatTheyNeed() {
    assertThat(Fences.spliced(OLD, NEW, any -> true).orElseThrow())
        .contains(
            "package p;\n\nimport java.util.TreeMap;", "mine;", "Object every", "return null;")
        .doesNotContain("java.util.List", "not written");
    assertThat(Fences.spliced(OLD, NEW, "1.2"::equals).orElseThrow())
        .contains("return null;")
        .doesNotContain("TreeMap");
    assertThat(Fences.spliced(OLD, NEW.replace("// <<< exercise 1.2", ""), any -> true)).isEmpty();
  }

  @Test
  void aSkeletonChangesOnlyWithWhatIsOutsideTheFences() {
    assertThat(Fences.skeletonOf(Fences.starter(OLD, any -> true).replace("  ", "\t")))
        .isEqualTo(Fences.skeletonOf(OLD));
    assertThat(Fences.skeletonOf(OLD + "// my note")).isNotEqualTo(Fences.skeletonOf(OLD));
  }

  @Test
  void aMissingFileIsAddedUnwrittenOnlyIfTheCodeNamesIt(@TempDir Path folder) throws Exception {
    SuppliedSources supplied = new SuppliedSources(course, stage);
    Map<String, String> rewritten =
        HandIn.at(FirstRelease.rewritten(folder)).read(course).sources(stage);

    assertThat(supplied.completed(Map.of(), Set.of()).get("ministream/window/PaneStore.java"))
        .contains("exercise 4.3 is not written yet");
    assertThat(supplied.completed(rewritten, Set.of()))
        .doesNotContainKey("ministream/window/PaneStore.java");
  }

  /** It also writes this version's lines, for the day that it is released. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void everyReleasedFileIsKnownAndMovesIntoTheCurrentSkeleton(int release) throws Exception {
    Submission released =
        HandIn.project(course, course.file("reference/release-" + release)).read(course);
    List<String> lines = new ArrayList<>();
    for (Stage each : course.stages()) {
      course
          .sources(each)
          .forEach((path, source) -> lines.add(SuppliedSources.releaseLine(path, source)));
    }
    Files.write(Path.of("target/released-skeletons.txt"), lines);

    for (Stage each : course.stages()) {
      assertThat(new SuppliedSources(course, each).refreshed(released.sources(each)))
          .isNotEmpty()
          .allSatisfy(
              (path, source) ->
                  assertThat(lines).contains(SuppliedSources.releaseLine(path, source)));
    }
  }
}
