package ministream.grader.cli;

import java.io.IOException;
import java.util.List;
import ministream.grader.learn.practice.AttemptReport;
import ministream.grader.learn.practice.Practice;
import picocli.CommandLine.Command;

@Command(description = "Show how far you are.")
final class StatusCommand extends WorkspaceCommand {
  @Override
  public Integer call() throws IOException {
    new AttemptReport(Practice.once(openWithWarning(), List.of()), terminal).showProgress();
    return De.PASSED;
  }
}
