package ministream.grader.check.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import org.junit.jupiter.api.Test;

class PublicApiTest {
  /** A release may add lines to a listing. Taking one away would break a learner's program. */
  @Test
  void theListingsAreTheStagesPublicApi() throws IOException {
    Course course = Course.embedded();
    Path fresh = Files.createDirectories(Path.of("target/api"));
    List<Path> earlier = new ArrayList<>();
    for (Stage stage : course.stages()) {
      Path classes = Path.of("..", stage.module(), "target/classes");
      Files.write(fresh.resolve(stage.module() + ".txt"), PublicApi.listing(classes, earlier));
      earlier.add(classes);
    }

    for (Stage stage : course.stages()) {
      assertThat(fresh.resolve(stage.module() + ".txt"))
          .as("if the API has grown, copy grader/target/api to grader/src/main/api")
          .hasSameTextualContentAs(course.file("api/" + stage.module() + ".txt"));
    }
  }
}
