package ministream.grader.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.course.Exercise;
import ministream.grader.learn.workspace.Restore;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Bring back the last code that de saw in an exercise.")
final class RestoreCommand extends WorkspaceCommand {
  @Parameters(
      paramLabel = "EXERCISE",
      description = "Default: all whose code has turned back into the starter, or is gone.")
  List<String> exerciseIds = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    Workspace workspace = open();
    List<Exercise> named = new ArrayList<>();
    exerciseIds.forEach(id -> named.addAll(workspace.course().exercisesCalled(id)));
    Restore.of(workspace, named).forEach(terminal::print);
    return De.PASSED;
  }
}
