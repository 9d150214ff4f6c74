package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import ministream.grader.learn.practice.HandInZip;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Zip the stages' sources, to hand them in.")
final class ZipCommand extends WorkspaceCommand {
  @Option(
      names = "--out",
      paramLabel = "F.zip",
      description = "The zip to write. Default: " + HandInZip.NAME + " in the workspace.")
  Optional<Path> zip = Optional.empty();

  @Override
  public Integer call() throws IOException {
    Workspace workspace = openWithWarning();
    terminal.print(
        HandInZip.write(workspace, zip.orElse(Path.of(workspace.shown(HandInZip.NAME)))));
    return De.PASSED;
  }
}
