package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import ministream.grader.course.Course;
import ministream.grader.course.Launcher;
import ministream.grader.course.LearnersEdition;
import ministream.grader.course.Track;
import ministream.grader.io.BadInput;
import ministream.grader.teach.export.Handout;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Make the starter zip for a class.", footer = OptionFiles.HELP)
final class HandoutCommand extends Subcommand {

  @Parameters(
      paramLabel = "STAGE",
      description = "Such as FLK-BYO/04, 04, 4 or stage-04-windows, or a range such as 01-04.")
  String stageName;

  @Mixin TrackOptions tracks = new TrackOptions();

  @Option(names = "--from-scratch", description = "Leave the whole window operator to write.")
  boolean fromScratch;

  @Option(
      names = "--add-on",
      description = "Only what adds the stage or tracks to a workspace that students have.")
  boolean addOn;

  @Option(
      names = "--hints",
      paramLabel = "N",
      description = "How many levels of hints it has, from 0. Default: all ${DEFAULT-VALUE}.")
  int hints = LearnersEdition.ALL_HINTS;

  @Option(names = "--partial", description = "Put --partial in the grade command that is printed.")
  boolean partial;

  @Option(names = "--out", required = true, paramLabel = "F.zip", description = "The zip to write.")
  Path zip;

  @Override
  public Integer call() throws IOException {
    Course course = Course.embedded();
    course.requireSolutions("handout");
    if (hints < 0 || hints > LearnersEdition.ALL_HINTS) {
      throw new BadInput("--hints must be 0 to " + LearnersEdition.ALL_HINTS + ", but is " + hints);
    }
    Handout handout =
        new Handout(course, course.stagesIn(stageName), tracks.chosen(course), fromScratch, hints);
    int first = handout.stages().get(0).number();
    if (addOn) {
      handout.writeAddOn(zip);
      terminal.print(
          "Students unzip it in the folder that holds %s, and run ./de once. It replaces no code."
              .formatted(Handout.FOLDER));
    } else {
      handout.write(zip);
      if (first > 1) {
        terminal.print("It has the earlier stages solved. If the class wrote those, use --add-on.");
      }
    }
    terminal.print("Wrote " + zip + ". Grade what comes back with:");
    terminal.print(
        "  %s grade submissions/* --stages %s%s%s --out results"
            .formatted(
                Launcher.command(),
                handout.stages().stream()
                    .map(stage -> "0" + stage.number())
                    .collect(Collectors.joining(",")),
                Track.options(handout.tracks()),
                partial ? " --partial" : ""));
    return De.PASSED;
  }
}
