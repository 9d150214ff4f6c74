package ministream.grader.teach.batch;

import ministream.grader.check.grading.Result;
import ministream.grader.io.Terminal;
import ministream.grader.teach.report.Notes;

/** Shows how far a batch is: as a bar on a terminal, or else as a line for each submission. */
public final class Progress {
  private static final int BAR_WIDTH = 30;

  private final Terminal terminal;
  private int total;
  private int done;
  private int unchanged;

  public Progress(Terminal terminal, int total) {
    this.terminal = terminal;
    this.total = total;
    drawBar();
  }

  synchronized void graded(Result result) {
    done++;
    if (total > 1 && !terminal.errIsTerminal()) {
      terminal.warn(
          "[%s/%s] %s: %s".formatted(done, total, result.submission(), Notes.outcomeOf(result)));
    }
    drawBar();
  }

  synchronized void unchanged() {
    done++;
    unchanged++;
    drawBar();
  }

  synchronized void retrying(int count) {
    if (count > 0) {
      total += count;
      terminal.showTransient("");
      terminal.warn("Trying " + count + " that ran out of time again, alone.");
      drawBar();
    }
  }

  synchronized void finish() {
    terminal.showTransient("");
    if (unchanged > 0) {
      terminal.warn("Skipped " + unchanged + " unchanged since the last run.");
    }
  }

  private void drawBar() {
    int filled = BAR_WIDTH * done / Math.max(1, total);
    terminal.showTransient(
        "grading [%s%s] %s/%s"
            .formatted("#".repeat(filled), ".".repeat(BAR_WIDTH - filled), done, total));
  }
}
