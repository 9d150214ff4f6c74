package ministream.grader.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.Installer;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Refresh the tests, lessons and supplied code. Your own code is kept.")
final class UpdateCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin WorkspaceOption workspaceOption = new WorkspaceOption();

  UpdateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Workspace workspace = workspaceOption.open();
    Installer.Outcome update = Installer.update(workspace);
    terminal.print(
        update.changedFiles() == 0
            ? "The workspace is up to date."
            : "Files refreshed: " + update.changedFiles());
    update
        .backup()
        .ifPresent(
            place ->
                terminal.print(
                    "You had edited some. Your versions are in " + workspace.shown(place)));
    return De.PASSED;
  }
}
