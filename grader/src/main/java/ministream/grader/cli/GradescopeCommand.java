package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ministream.grader.check.grading.Settings;
import ministream.grader.course.Course;
import ministream.grader.io.BadInput;
import ministream.grader.teach.export.Autograder;
import ministream.grader.teach.report.GradescopeResults.Visibility;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = "Make the autograder zip for Gradescope.",
    customSynopsis = "de gradescope --stages STAGE --out F.zip [OPTIONS] [@FILE]",
    footer = OptionFiles.HELP)
final class GradescopeCommand extends Subcommand {
  private static final int DEFAULT_LIMIT_MINUTES = 10;

  @Option(names = "--out", required = true, paramLabel = "F.zip", description = "The zip to write.")
  List<Path> outs = new ArrayList<>();

  /** These options of {@code de grade} are ignored, so that one {@code @FILE} serves both. */
  @Option(
      names = {"--class", "--roster", "--column", "--adjust", "--jobs", "--out-of"},
      hidden = true)
  List<String> forGrade = new ArrayList<>();

  @Option(names = "--replace-marks", hidden = true)
  boolean replaceMarks;

  @Parameters(hidden = true)
  List<String> submissions = new ArrayList<>();

  @Option(
      names = "--visibility",
      paramLabel = "V",
      description = "When students see results: ${COMPLETION-CANDIDATES}. Default: visible.")
  Visibility visibility = Visibility.VISIBLE;

  @Mixin GradingOptions grading = new GradingOptions();

  @Spec CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    Course course = Course.embedded();
    course.requireSolutions("gradescope");
    if (grading.stages.isEmpty()) {
      throw new BadInput(
          "de gradescope needs --stages, the stages that students write, as in --stages 04."
              + " A stage that a handout supplies solved would earn full points");
    }
    Settings settings = grading.settings(course);
    Path zip = zip();
    Autograder.write(course, optionsToPassOn(), settings.marking().privateTests().sources(), zip);
    int points = settings.countedExercises().stream().mapToInt(settings.marking()::pointsOf).sum();
    terminal.print("Wrote " + zip + ". Upload it as an autograder worth " + points + " points.");
    terminal.print("It holds the solutions, so do not hand it out.");
    long minutes = settings.timeout().multipliedBy(Autograder.SLOWDOWN).toMinutes() + 1;
    if (minutes >= DEFAULT_LIMIT_MINUTES) {
      terminal.print("Set Gradescope's own time limit to more than " + minutes + " minutes.");
    }
    return De.PASSED;
  }

  /** A file of options may name the folder of {@code de grade} as {@code --out} too. */
  private Path zip() {
    List<Path> zips = outs.stream().filter(out -> out.toString().matches("(?i).*\\.zip")).toList();
    List<String> unused =
        Stream.concat(
                spec.commandLine().getParseResult().expandedArgs().stream()
                    .map(word -> word.split("=", 2)[0])
                    .filter(
                        word ->
                            word.equals("--replace-marks")
                                || List.of(spec.findOption("--class").names()).contains(word))
                    .distinct(),
                submissions.stream())
            .toList();
    if (!unused.isEmpty()) {
      terminal.warn("Left out, as only de grade uses it: " + String.join(", ", unused));
    }
    if (zips.size() != 1 && (outs.size() > 1 || !unused.isEmpty())) {
      throw new BadInput("give --out one name that ends in .zip, for the autograder");
    }
    return (zips.isEmpty() ? outs : zips).get(0);
  }

  /** The options as they were given, except those that are about this machine or a class. */
  private List<String> optionsToPassOn() {
    return spec.commandLine().getParseResult().matchedOptionsSet().stream()
        .filter(
            option ->
                Collections.disjoint(
                    List.of(option.names()),
                    Set.of("--out", "--tests", "--class", "--replace-marks")))
        .flatMap(
            option ->
                option.arity().max() == 0
                    ? Stream.of(option.longestName())
                    : option.originalStringValues().stream()
                        .map((option.longestName() + "=")::concat))
        .toList();
  }
}
