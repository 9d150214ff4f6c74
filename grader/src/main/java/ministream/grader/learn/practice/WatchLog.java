package ministream.grader.learn.practice;

import java.io.IOException;
import java.util.List;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.io.Terminal;

/** Watching without a terminal: one report after another, until nobody reads them. */
public final class WatchLog implements Watch.View {
  private final Terminal terminal;
  private boolean waiting;

  public WatchLog(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public List<Exercise> begin(Submission code) {
    if (waiting) {
      terminal.print("\n" + "-".repeat(72));
    }
    waiting = false;
    return List.of();
  }

  @Override
  public void progress(ExerciseResult result) {}

  @Override
  public void show(Attempt attempt) throws IOException {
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
