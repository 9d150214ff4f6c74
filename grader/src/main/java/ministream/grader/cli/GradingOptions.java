package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ministream.grader.check.grading.Marking;
import ministream.grader.check.grading.PrivateTests;
import ministream.grader.check.grading.Settings;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;
import ministream.grader.io.Durations;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that decide a score. */
final class GradingOptions {
  @Option(
      names = "--stages",
      split = ",",
      paramLabel = "STAGE",
      description =
          "The stages that count, such as 03,04 or 01-03. Leave out those that a handout supplies solved.")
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

  @Option(
      names = "--partial",
      description = "Give an exercise a share of its points by the rules that it keeps.")
  boolean partial;

  @Option(
      names = "--points",
      split = ",",
      paramLabel = "EXERCISE=N",
      description = "Change a weight, as in 4.3=20.")
  List<String> points = new ArrayList<>();

  @Option(
      names = "--tests",
      paramLabel = "DIR",
      description = "Add private JUnit tests, each tagged with its exercise.")
  Optional<Path> tests = Optional.empty();

  /** Lets the tests of reports grade quickly. */
  @Option(names = "--rounds", hidden = true)
  int rounds = Settings.GRADING_ROUNDS;

  @Mixin TrackOptions tracks = new TrackOptions();

  Settings settings(Course course) throws IOException {
    List<Stage> chosen = stages.stream().flatMap(word -> course.stagesIn(word).stream()).toList();
    List<Stage> counted =
        course.stages().stream()
            .filter(stage -> chosen.isEmpty() || chosen.contains(stage))
            .toList();
    Settings plain =
        new Settings(
            counted,
            tracks.chosen(course),
            isolate,
            seed,
            Math.max(1, rounds),
            timeout(),
            Marking.DEFAULT);
    Map<String, Integer> weights = weights(course, plain);
    Marking marking =
        new Marking(
            partial,
            weights,
            tests.isPresent() ? PrivateTests.read(course, tests.get(), plain) : PrivateTests.NONE);
    if (plain.countedExercises().stream().allMatch(exercise -> marking.pointsOf(exercise) == 0)) {
      throw new BadInput("--points leaves no exercise that is worth a point");
    }
    return new Settings(
        counted, plain.tracks(), isolate, seed, plain.rounds(), plain.timeout(), marking);
  }

  private Map<String, Integer> weights(Course course, Settings settings) {
    Map<String, Integer> weights = new TreeMap<>();
    for (String weight : points) {
      if (!weight.matches("[^=]+=\\s*\\d{1,5}\\s*")) {
        throw new BadInput(
            "--points needs an exercise and a whole number up to 99999, such as 4.3=20, but is "
                + weight);
      }
      String name = weight.split("=", 2)[0].strip();
      List<Exercise> named = course.exercisesCalled(name);
      if (!settings.countedExercises().containsAll(named)) {
        throw new BadInput(
            "--points names " + name + ", which does not count with these --stages and --with");
      }
      // Several exercises share the points in proportion to their own.
      int left = Integer.parseInt(weight.split("=", 2)[1].strip());
      int shares = named.stream().mapToInt(Exercise::points).sum();
      for (Exercise exercise : named) {
        int own = (int) Math.round((double) left * exercise.points() / shares);
        weights.put(exercise.id(), own);
        left -= own;
        shares -= exercise.points();
      }
    }
    return weights;
  }

  private Duration timeout() {
    String withUnit = timeout.matches("\\d+") ? timeout + "s" : timeout;
    return Duration.ofMillis(Durations.parse("--timeout", withUnit, 1));
  }
}
