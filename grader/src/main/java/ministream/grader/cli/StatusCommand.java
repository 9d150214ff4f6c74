package ministream.grader.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import ministream.grader.io.Terminal;
import ministream.grader.learn.practice.AttemptReport;
import ministream.grader.learn.practice.Practice;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Show how far you are.")
final class StatusCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin WorkspaceOption workspaceOption = new WorkspaceOption();

  StatusCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    new AttemptReport(Practice.once(workspaceOption.open(terminal), Optional.empty()), terminal)
        .showProgress();
    return De.PASSED;
  }
}
