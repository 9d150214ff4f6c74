package ministream.grader.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.check.grading.Marking;
import ministream.grader.check.grading.Settings;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.Durations;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that decide a score. */
final class GradingOptions {
  @Option(
      names = "--stages",
      split = ",",
      paramLabel = "STAGE",
      description = "The stages that count, such as 03,04. Default: all four.")
  List<String> stages = new ArrayList<>();

  @Option(names = "--isolate", description = "Grade each stage on the reference's earlier stages.")
  boolean isolate;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Chooses the oracle's random streams. Default: ${DEFAULT-VALUE}, as in a workspace.")
  long seed = Settings.DEFAULT_SEED;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "The limit for one submission. Default: ${DEFAULT-VALUE}.")
  String timeout = Settings.DEFAULT_TIMEOUT.toSeconds() + "s";

  @Mixin TrackOptions tracks = new TrackOptions();

  Settings settings(Course course) {
    List<Stage> chosen = stages.stream().map(course::stage).toList();
    List<Stage> counted =
        course.stages().stream()
            .filter(stage -> chosen.isEmpty() || chosen.contains(stage))
            .toList();
    return new Settings(
        counted,
        tracks.chosen(course),
        isolate,
        seed,
        Settings.GRADING_ROUNDS,
        timeout(),
        Marking.DEFAULT);
  }

  private Duration timeout() {
    String withUnit = timeout.matches("\\d+") ? timeout + "s" : timeout;
    return Duration.ofMillis(Durations.parse("--timeout", withUnit, 1));
  }
}
