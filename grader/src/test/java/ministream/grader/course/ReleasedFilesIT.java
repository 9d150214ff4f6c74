package ministream.grader.course;

import static ministream.grader.fixtures.FirstRelease.WINDOW;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.SecondRelease;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that a learner has edited is never replaced, so it has to work beside today's others. */
class ReleasedFilesIT {
  @TempDir Path folder;

  /** Its 4.5 takes note of a pane only at its first new event, which a restore has to allow for. */
  @ParameterizedTest
  @ValueSource(
      strings = {"EarlyFiring", "EarlyFiring Pane WindowOperator SessionOperator SlicedOperator"})
  void theSecondReleasesFilesStillRestore(String kept) throws Exception {
    Path old = SecondRelease.solved(folder.resolve("old")).resolve(WINDOW);
    notePanesOnce(old.resolve("EarlyFiring.java"));
    Path classes = folder.resolve("classes");
    Course course = Project.course();
    String classPath =
        Stream.concat(Stream.of(classes), course.stages().stream().map(course::referenceClasses))
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    List<String> javac =
        new ArrayList<>(List.of("-proc:none", "-d", classes.toString(), "-cp", classPath));
    javac.add(SecondRelease.DATA.resolve("Visits.java").toString());
    for (var today : course.sources(course.stages().get(3)).entrySet()) {
      String name = JavaSource.classAt(today.getKey());
      Path file =
          List.of(kept.split(" ")).contains(name)
              ? old.resolve(name + ".java")
              : Files.writeString(folder.resolve(name + ".java"), today.getValue());
      javac.add(file.toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, javac.toArray(String[]::new)))
        .isZero();

    Ran ran = Ran.in(folder, Ran.java(), "-cp", classPath, "Visits", SecondRelease.DATA).exited(0);

    assertThat(SecondRelease.DATA.resolve("Visits.txt")).hasContent(ran.out());
  }

  private static void notePanesOnce(Path file) throws IOException {
    String source = Files.readString(file);
    assertThat(source).containsOnlyOnce("waiting.add(pane);");
    Files.writeString(
        file,
        source
            .replace("waiting.add(pane);", "if (pane.newEvents() == 1) waiting.add(pane);")
            .replace("WaitingPanes<K, V, R> waiting", "java.util.Set<Pane<K, V, R>> waiting")
            .replace("new WaitingPanes<>()", "new java.util.LinkedHashSet<>()")
            .replace(".candidates(trigger, clock)", ""));
  }
}
