package ministream.grader.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.Reset;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Start an exercise over, after saving a backup.")
final class ResetCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "EXERCISE", description = "Its number, such as 4.1.")
  String exerciseId;

  @Mixin WorkspaceOption workspaceOption = new WorkspaceOption();

  ResetCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Workspace workspace = workspaceOption.open();
    Reset.of(workspace, workspace.course().exercise(exerciseId)).forEach(terminal::print);
    return De.PASSED;
  }
}
