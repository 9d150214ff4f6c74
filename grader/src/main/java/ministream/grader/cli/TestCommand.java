package ministream.grader.cli;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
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
      description = "Test again at every save. On a terminal, keys give hints and open files.")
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
    // Measuring the terminal takes a tenth of a second, so it is done beside the tests.
    var unused = CompletableFuture.runAsync(terminal::width);
    Workspace workspace = watch ? open() : openWithWarning();
    List<Exercise> only = exerciseId.map(workspace.course()::exercisesCalled).orElse(List.of());
    only.forEach(workspace::require);
    if (watch) {
      List<String> arguments = new ArrayList<>(List.of("test", "--watch"));
      arguments.addAll(List.of("--dir", workspace.root().toString()));
      exerciseId.ifPresent(arguments::add);
      return new Watch(workspace, only, viewOf(workspace)).run(arguments);
    }
    Attempt attempt = Practice.once(workspace, only);
    new AttemptReport(attempt, terminal).showInFull();
    if (report.isPresent()) {
      PushReport.write(attempt.result(), report.get());
    }
    return attempt.passed() ? De.PASSED : De.FAILED;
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
