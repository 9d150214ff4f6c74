package ministream.grader.cli;

import java.io.IOException;
import ministream.grader.learn.workspace.Installer;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;

@Command(description = "Refresh the tests, lessons and supplied code. Your own code is kept.")
final class UpdateCommand extends WorkspaceCommand {
  @Override
  public Integer call() throws IOException {
    Workspace workspace = open();
    Installer.Outcome update = Installer.update(workspace);
    terminal.print(
        update
            .leftWhole()
            .orElse(
                update.changedFiles() == 0
                    ? "The workspace is up to date."
                    : "Files refreshed: " + update.changedFiles()));
    update
        .backup()
        .ifPresent(
            place ->
                terminal.print("Your files as they were before are in " + workspace.shown(place)));
    return De.PASSED;
  }
}
