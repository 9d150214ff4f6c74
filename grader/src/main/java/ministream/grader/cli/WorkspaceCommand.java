package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import ministream.grader.course.Course;
import ministream.grader.learn.practice.Practice;
import ministream.grader.learn.workspace.LastWritten;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Option;

/** A learner's command, which works on a workspace. */
abstract class WorkspaceCommand extends Subcommand {
  @Option(
      names = "--dir",
      paramLabel = "D",
      description = "The workspace, if it is not the one here.")
  Optional<Path> dir = Optional.empty();

  Workspace open() throws IOException {
    Workspace workspace = Workspace.open(Course.embedded(), dir);
    new LastWritten(workspace).keep();
    return workspace;
  }

  /** Opens it, and warns of lost code or of a need for {@code de update}. */
  Workspace openWithWarning() throws IOException {
    Workspace workspace = open();
    Practice.warnings(workspace).forEach(warning -> terminal.warn(warning + "\n"));
    return workspace;
  }

  /** For a command that also works without one. */
  Optional<Workspace> openIfAny() throws IOException {
    return dir.or(Workspace::nearest).isPresent() ? Optional.of(open()) : Optional.empty();
  }
}
