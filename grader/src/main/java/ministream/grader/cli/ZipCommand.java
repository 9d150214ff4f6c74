package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import ministream.grader.io.Terminal;
import ministream.grader.learn.practice.HandInZip;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Zip the stages' sources, to hand them in.")
final class ZipCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Option(
      names = "--out",
      paramLabel = "F.zip",
      description = "The zip to write. Default: " + HandInZip.NAME + " in the workspace.")
  Optional<Path> zip = Optional.empty();

  @Mixin WorkspaceOption workspaceOption = new WorkspaceOption();

  ZipCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Workspace workspace = workspaceOption.open(terminal);
    terminal.print(
        HandInZip.write(workspace, zip.orElse(Path.of(workspace.shown(HandInZip.NAME)))));
    return De.PASSED;
  }
}
