package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import ministream.grader.course.LearnersEdition;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.io.Cleanup;
import ministream.grader.io.Fingerprint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A start or an update that stops midway, or meets another, ends as one that did not. */
class InterruptedIT {
  @TempDir Path folder;

  private static SortedMap<Path, String> filesIn(Path root) throws IOException {
    SortedMap<Path, String> files = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(root)) {
      for (Path file : walk.filter(Files::isRegularFile).toList()) {
        files.put(root.relativize(file), Fingerprint.of(Files.readAllBytes(file)));
      }
    }
    files.remove(Path.of(".ministream/archive")); // It points into the cache, which is optional.
    return files;
  }

  /**
   * Runs a command that stops at its first write to a folder, where its temporary name is taken.
   */
  private static void stopAt(Path blocked, Object... command) throws IOException {
    Path obstacle = Files.createDirectories(blocked.resolve(".de-new/taken")).getParent();
    assertThat(Ran.de(command).status()).isNotZero();
    Cleanup.delete(obstacle);
  }

  private Path atStageOne(String name) {
    Ran.de("start", "1", "--dir", folder.resolve(name)).exited(0);
    return folder.resolve(name);
  }

  @Test
  void aRerunOrASecondStartAtOnceEndsLikeOneWholeStart() throws Exception {
    Path whole = atStageOne("whole");
    Ran.de("start", "4", "--dir", whole).exited(0);

    Path stopped = atStageOne("stopped");
    stopAt(stopped.resolve("stage-02-keyby"), "start", "4", "--dir", stopped);
    assertThat(stopped.resolve(Project.reference().pathOf("PushSource")))
        .content()
        .doesNotContain("not written yet");
    assertThat(Ran.de("start", "4", "--dir", stopped).exited(0).out())
        .contains("stage-01-sources is supplied solved");
    assertThat(filesIn(stopped)).isEqualTo(filesIn(whole));

    Path shared = atStageOne("shared");
    ProcessBuilder start =
        Ran.builder(
            shared,
            Ran.java(),
            "-XX:TieredStopAtLevel=1",
            "-jar",
            LearnersEdition.ownJar(),
            "start",
            "4");
    for (Process each : List.of(start.start(), start.start())) {
      assertThat(each.getInputStream())
          .asString(UTF_8)
          .contains("stage-01-sources is supplied solved");
      assertThat(each.waitFor()).isZero();
    }
    assertThat(filesIn(shared)).isEqualTo(filesIn(whole));
  }

  @Test
  void aRerunFinishesAnUpdateAndKeepsWhatWasEditedInBetween() throws IOException {
    Path root = FirstRelease.solved(folder);
    stopAt(root.resolve("playground"), "update", "--dir", root);
    Path edited = root.resolve(FirstRelease.WINDOW + "PaneStore.java");
    Files.writeString(edited, "// mine\n", APPEND);

    Ran.de("update", "--dir", root).exited(0);

    assertThat(edited).content().endsWith("// mine\n");
    assertThat(root.resolve("playground/pom.xml")).exists();
    assertThat(Workspace.open(Project.course(), Optional.of(root)).state().course())
        .isEqualTo(Project.course().id());
  }
}
