package ministream.grader.cli;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ministream.grader.course.Exercise;
import ministream.grader.io.BadInput;
import ministream.grader.io.Keyboard;
import ministream.grader.io.Terminal;
import ministream.grader.learn.practice.Attempt;
import ministream.grader.learn.practice.AttemptReport;
import ministream.grader.learn.practice.Practice;
import ministream.grader.learn.practice.Watch;
import ministream.grader.learn.practice.WatchLog;
import ministream.grader.learn.practice.WatchScreen;
import ministream.grader.learn.workspace.Workspace;
import ministream.grader.teach.report.PushReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Test the current stage and all before it.")
final class TestCommand extends WorkspaceCommand {
  @Parameters(arity = "0..1", paramLabel = "EXERCISE", description = "Only this one, such as 4.1.")
  Optional<String> exerciseId = Optional.empty();

  @Option(
      names = "--watch",
      description = "Test again at every save. On a terminal, keys give hints and timelines.")
  boolean watch;

  @Option(
      names = "--report",
      paramLabel = "DIR",
      description = "Also write junit.xml and summary.md there, for a CI server.")
  Optional<Path> report = Optional.empty();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (watch && report.isPresent()) {
      throw new BadInput("give --watch or --report, not both");
    }
    Workspace workspace = openWithWarning();
    List<Exercise> only = exerciseId.map(workspace.course()::exercisesCalled).orElse(List.of());
    only.forEach(workspace::require);
    try (Practice practice = new Practice(workspace)) {
      if (watch) {
        new Watch(workspace, practice, only, viewOf(workspace)).run();
        return De.PASSED;
      }
      Attempt attempt = practice.attempt(only);
      new AttemptReport(attempt, terminal).showInFull();
      if (report.isPresent()) {
        PushReport.write(attempt.result(), report.get());
      }
      return attempt.passed() ? De.PASSED : De.FAILED;
    }
  }

  private Watch.View viewOf(Workspace workspace) {
    Optional<Keyboard> keyboard = terminal.canRedraw() ? Keyboard.open() : Optional.empty();
    return keyboard.isPresent()
        ? new WatchScreen(workspace, terminal, keyboard.get(), TestCommand::lastMessageOf)
        : new WatchLog(terminal);
  }

  private static String lastMessageOf(List<String> command) {
    StringWriter messages = new StringWriter();
    De.run(
        new Terminal(Writer.nullWriter(), messages, "", Map.of()), command.toArray(String[]::new));
    return messages
        .toString()
        .lines()
        .filter(line -> line.matches("\\S.*"))
        .reduce("", (earlier, later) -> later);
  }
}
