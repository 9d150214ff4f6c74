package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.course.Track;
import ministream.grader.io.Terminal;
import ministream.grader.teach.export.Exports;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Make the starter zip for a class.")
final class HandoutCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "STAGE", description = "Such as FLK-BYO/04, 04, 4 or stage-04-windows.")
  String stageName;

  @Mixin TrackOptions tracks = new TrackOptions();

  @Option(names = "--out", required = true, paramLabel = "F.zip", description = "The zip to write.")
  Path zip;

  HandoutCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Course course = Course.embedded();
    course.requireSolutions("handout");
    Stage stage = course.stage(stageName);
    Exports.handout(course, stage, tracks.chosen(course), zip);
    terminal.print("Wrote " + zip + ". Grade what comes back with:");
    terminal.print(
        "  %s grade submissions/* --stages 0%s%s --out results"
            .formatted(Terminal.de(), stage.number(), Track.options(tracks.chosen(course))));
    return De.PASSED;
  }
}
