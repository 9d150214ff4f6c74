package ministream.grader.run;

import static ministream.grader.run.Typed.SAMPLE;
import static ministream.grader.run.Typed.SAMPLE_OPTIONS;
import static ministream.grader.run.Typed.de;
import static ministream.grader.run.Typed.resultsOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Fences;
import ministream.grader.course.Stage;
import ministream.grader.fixtures.Ran;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearnersEngineIT {
  @TempDir Path workspace;
  @TempDir Path folder;

  private void writeStages(UnaryOperator<String> change) throws IOException {
    for (Stage stage : Course.embedded().stages()) {
      try (Stream<Path> files = Files.walk(Path.of("..", stage.module(), "src/main/java"))) {
        for (Path source : files.filter(Files::isRegularFile).toList()) {
          Path copy = workspace.resolve(Path.of("..").relativize(source));
          Files.createDirectories(copy.getParent());
          Files.writeString(copy, change.apply(Files.readString(source)));
        }
      }
    }
  }

  @Test
  void theCoreExercisesAreEnoughUntilAnAdvancedOneIsNeeded() throws IOException {
    writeStages(source -> Fences.starter(source, exercise -> exercise.compareTo("4.4") > 0));

    Ran core = de("run", SAMPLE, SAMPLE_OPTIONS, "--check --dir", workspace);
    Ran early = de("run", SAMPLE, SAMPLE_OPTIONS, "--early-count 2 --dir", workspace);

    assertThat(core.err()).contains("agrees on all 12 events");
    assertThat(resultsOf(core)).hasSize(7);
    assertThat(early.status()).isEqualTo(1);
    assertThat(early.err()).contains("exercise 4.5 is not written yet");
  }

  @Test
  void aWatermarkThatForgetsItsDelayFailsTheCheckAndThePageShowsWhere() throws IOException {
    writeStages(source -> source.replace(": timestamp - delay;", ": timestamp;"));
    Path page = folder.resolve("page.html");

    Ran ran = de("run", SAMPLE, SAMPLE_OPTIONS, "--check --dir", workspace, "--html", page);

    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err())
        .contains("check failed")
        .containsPattern("watermark 09:00:56 +\\(nothing\\) +ON_TIME north.*first difference");
    Element first = Jsoup.parse(page).expectFirst("article:has(.comparison)");
    assertThat(first.select(".expected").text()).isEqualTo("(nothing)");
    assertThat(first.select(".actual").text())
        .startsWith("ON_TIME north [09:00:00, 09:01:00) = 16.6");
  }
}
