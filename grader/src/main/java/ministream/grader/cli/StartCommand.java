package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import ministream.grader.course.Course;
import ministream.grader.io.BadInput;
import ministream.grader.learn.practice.LauncherArchive;
import ministream.grader.learn.practice.StartMessage;
import ministream.grader.learn.workspace.Installer;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Make or extend a workspace, with a stage for you to write.")
final class StartCommand extends Subcommand {
  @Parameters(paramLabel = "STAGE", description = "Such as FLK-BYO/04, 04, 4 or stage-04-windows.")
  String stageName;

  @Mixin TrackOptions tracks = new TrackOptions();

  @Option(
      names = "--from-scratch",
      description = "Write the whole window operator. Stage 4 starts over, after a backup.")
  boolean fromScratch;

  @Option(names = "--guided", description = "Go back from --from-scratch, in the same way.")
  boolean guided;

  @Option(
      names = "--dir",
      paramLabel = "D",
      description = "Where. Default: the workspace here, or a new workspace/.")
  Optional<Path> dir = Optional.empty();

  @Override
  public Integer call() throws IOException {
    Course course = Course.embedded();
    course.requireSolutions("start");
    Path root = dir.or(Workspace::here).orElse(Path.of(Workspace.DEFAULT_FOLDER));
    if (fromScratch && guided) {
      throw new BadInput("give --from-scratch or --guided, not both");
    }
    Optional<Boolean> choice = fromScratch || guided ? Optional.of(fromScratch) : Optional.empty();
    Installer.Outcome outcome =
        Installer.start(course, root, course.stage(stageName), tracks.chosen(course), choice);
    Workspace workspace = Workspace.open(course, Optional.of(root));
    outcome.leftWhole().ifPresent(terminal::warn);
    StartMessage.print(workspace, outcome.backup(), terminal);
    LauncherArchive.prepare(workspace);
    return De.PASSED;
  }
}
