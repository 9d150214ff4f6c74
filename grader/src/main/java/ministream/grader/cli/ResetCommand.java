package ministream.grader.cli;

import java.io.IOException;
import ministream.grader.course.Exercise;
import ministream.grader.learn.workspace.Reset;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Start an exercise over, after saving a backup.")
final class ResetCommand extends WorkspaceCommand {
  @Parameters(paramLabel = "EXERCISE", description = "Its number, such as 4.1.")
  String exerciseId;

  @Override
  public Integer call() throws IOException {
    Workspace workspace = open();
    for (Exercise exercise : workspace.course().exercisesCalled(exerciseId)) {
      Reset.of(workspace, exercise).forEach(terminal::print);
    }
    return De.PASSED;
  }
}
