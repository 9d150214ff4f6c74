package ministream.grader.learn.practice;

import java.io.IOException;
import java.util.List;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.Workspace;

/** Watching without a terminal: prints one report after another, until the output is closed. */
public final class WatchLog implements Watch.View {
  private final Terminal terminal;
  private boolean waiting;

  public WatchLog(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public List<Exercise> begin(Workspace workspace, Submission code) {
    if (waiting) {
      terminal.print("\n" + "-".repeat(Math.min(72, terminal.width())));
    }
    waiting = false;
    return List.of();
  }

  @Override
  public void show(Attempt attempt, List<String> warnings) throws IOException {
    warnings.forEach(terminal::warn);
    new AttemptReport(attempt, terminal).showInFull();
    await();
  }

  @Override
  public void refuse(String why) {
    terminal.warn(why);
    await();
  }

  private void await() {
    waiting = true;
    terminal.warn("\nWatching for a save. Ctrl-C stops.");
  }

  @Override
  public boolean attend() {
    return !terminal.out().checkError();
  }
}
