package ministream.grader.check.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.io.FileTree;
import org.junit.jupiter.api.Test;

class PublicApiTest {
  /** A release may add lines to a listing. Taking one away would break a learner's program. */
  @Test
  void theListingsAreTheStagesPublicApi() throws IOException {
    Course course = Course.embedded();
    List<Path> earlier = new ArrayList<>();
    for (Stage stage : course.stages()) {
      Path classes = Path.of("..", stage.module(), "target/classes");
      Map<String, List<String>> sections = PublicApi.sections(course, stage);
      List<String> names =
          FileTree.pathsIn(classes).stream()
              .filter(path -> path.endsWith(".class"))
              .map(path -> path.replaceFirst("\\.class$", "").replace('/', '.'))
              .toList();
      Set<String> offered = PublicApi.describe(names, Chain.with(earlier, classes), false);
      List<String> listed = sections.values().stream().flatMap(List::stream).toList();
      earlier.add(classes);

      assertThat(
              offered.stream()
                  .filter(line -> !listed.contains(line))
                  .collect(Collectors.joining("\n")))
          .as(
              "lines to add to api/%s.txt, under the exercise that needs them or [supplied]",
              stage.module())
          .isEmpty();
      assertThat(listed).isSubsetOf(offered).doesNotHaveDuplicates();
      assertThat(sections.keySet())
          .isSubsetOf(
              Stream.concat(
                      Stream.of(PublicApi.ALWAYS, PublicApi.SUPPLIED),
                      stage.exercises().stream().map(Exercise::id))
                  .toList());
    }
  }
}
