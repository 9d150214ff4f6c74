package ministream.grader.explore.run;

import static ministream.grader.explore.run.Typed.SAMPLE;
import static ministream.grader.explore.run.Typed.SAMPLE_OPTIONS;
import static ministream.grader.explore.run.Typed.de;
import static ministream.grader.explore.run.Typed.resultsOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearnersEngineIT {
  @TempDir Path workspace;
  @TempDir Path folder;

  @Test
  void theCoreExercisesAreEnoughUntilAnAdvancedOneIsNeeded() throws IOException {
    Project.reference().solvedUpTo("4.4").writeTo(workspace);

    Ran core = de("run", SAMPLE, SAMPLE_OPTIONS, "--check --dir", workspace);
    Ran early = de("run", SAMPLE, SAMPLE_OPTIONS, "--early-count 2 --dir", workspace);

    assertThat(core.err())
        .contains("This is your engine", "agrees on all 12 events, with your engine");
    assertThat(resultsOf(core)).hasSize(7);
    assertThat(early.status()).isEqualTo(1);
    assertThat(early.err()).contains("exercise 4.5 is not written yet");
  }

  @Test
  void theFirstReleaseRunsWhatItRanAndSaysWhatElseNeeds() throws IOException {
    FirstRelease.solved(workspace);

    assertThat(resultsOf(de("run", SAMPLE, SAMPLE_OPTIONS, "--check --dir", workspace).exited(0)))
        .hasSize(7);
    assertThat(de("run", SAMPLE, "--time placed --gap 1m --dir", workspace).exited(1).err())
        .contains("This is your engine", "--with sessions")
        .hasLineCount(2);
    assertThat(de("run", SAMPLE, "--time placed --window day --dir", workspace).exited(1).err())
        .contains("de update", "CalendarWindows");
  }

  @Test
  void anEngineThatFiresForEverIsStopped() throws IOException {
    Project.reference()
        .replace(
            "Emitter",
            "downstream.onEvent(",
            "System.out.print(\"mine\"); while (true) downstream.onEvent(")
        .writeTo(workspace);

    assertThat(de("run", SAMPLE, SAMPLE_OPTIONS, "--dir", workspace).exited(1).err())
        .contains("mine", "at line ", "is there an endless loop?");
  }

  @Test
  void aWatermarkThatForgetsItsDelayFailsTheCheckAndThePageShowsWhere() throws IOException {
    Project.reference()
        .replace("BoundedOutOfOrderness", ": timestamp - delay;", ": timestamp;")
        .writeTo(workspace);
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
