package ministream.grader.cli;

import java.io.IOException;
import java.util.Optional;
import ministream.grader.learn.workspace.Restore;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Bring back the last code that de saw in an exercise.")
final class RestoreCommand extends WorkspaceCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "EXERCISE",
      description = "Default: all whose code has turned back into the starter, or is gone.")
  Optional<String> exerciseId = Optional.empty();

  @Override
  public Integer call() throws IOException {
    Workspace workspace = open();
    Restore.of(workspace, exerciseId.map(workspace.course()::exercise)).forEach(terminal::print);
    return De.PASSED;
  }
}
