package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.fixtures.HintedSolution;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.ThirdRelease;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A restore hands its panes to the learner's own 4.5, which was not written with that in mind. */
class RestoredTriggersIT {
  @Test
  void aSolutionThatNotesAPaneOnlyAtItsFirstNewEventGoesOnExactly(@TempDir Path classes)
      throws Exception {
    Project solution =
        HintedSolution.of("4.5")
            .replace(
                "EarlyFiring", "fresh.add(pane);", "if (pane.newEvents() == 1) fresh.add(pane);");
    new DirectRun(solution, classes).close();
    Course course = Project.course();
    String classPath =
        Stream.concat(Stream.of(classes), course.stages().stream().map(course::referenceClasses))
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    Path data = ThirdRelease.DATA;

    Ran ran = Ran.in(classes, Ran.java(), "-cp", classPath, data.resolve("Payments.java"), data);

    assertThat(data.resolve("Payments.txt")).hasContent(ran.exited(0).out());
  }
}
