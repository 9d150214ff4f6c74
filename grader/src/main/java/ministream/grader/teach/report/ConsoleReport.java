package ministream.grader.teach.report;

import java.util.List;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.io.Terminal;
import ministream.grader.io.Terminal.Colour;

/** Prints one submission in full, or a class with one line for each submission. */
public final class ConsoleReport {
  private final Terminal terminal;

  public ConsoleReport(Terminal terminal) {
    this.terminal = terminal;
  }

  public void show(List<Row> rows) {
    if (rows.size() <= 1) {
      rows.forEach(this::showInFull);
      return;
    }
    List<Result> results = rows.stream().map(Row::result).toList();
    int width =
        Math.min(
            40,
            results.stream().mapToInt(result -> result.submission().length()).max().orElseThrow());
    for (Row row : rows) {
      Result result = row.result();
      terminal.print(
          ("%-" + width + "s  %-14s  %7s  %s")
              .formatted(
                  result.submission().replace('\n', ' '),
                  Notes.outcomeOf(result),
                  result.scoreText(),
                  row.note())
              .stripTrailing(),
          colourOf(result.status() == Status.PASSED));
    }
    terminal.print("\n%s (seed %s)".formatted(IndexPage.summaryOf(results), results.get(0).seed()));
  }

  private void showInFull(Row row) {
    Result result = row.result();
    if (!result.fingerprint().isEmpty()) {
      result.stages().forEach(this::showPoints);
      result.notGraded().forEach(stub -> terminal.print("Stage " + stub + ": a stub, not graded"));
      result.stages().forEach(this::showFailures);
      terminal.print("");
    }
    Notes.forInstructors(row).forEach(note -> terminal.print("Note: " + note));
    terminal.print(
        "%s: %s, %s (seed %s, %s s)"
            .formatted(
                result.submission(),
                Notes.outcomeOf(result),
                result.scoreText(),
                result.seed(),
                result.seconds()),
        colourOf(result.status() == Status.PASSED));
  }

  private void showPoints(StageResult stage) {
    terminal.print(
        "%-45s %5s%s"
            .formatted(
                "Stage " + stage.number() + " " + stage.title(),
                stage.score() + "/" + stage.maxScore(),
                stage.counted() ? "" : "  not counted"));
    for (ExerciseResult exercise : stage.exercises()) {
      terminal.print(
          "  %-43s %5s  %s%s"
              .formatted(
                  exercise.id() + " " + exercise.title(),
                  exercise.score() + "/" + exercise.points(),
                  Notes.outcomeOf(exercise),
                  exercise.remark().isEmpty() ? "" : ", " + exercise.remark()),
          colourOf(exercise.passed()));
      exercise.skips().ifPresent(skips -> terminal.print("      " + skips));
      if (!exercise.passed() && exercise.score() > 0) {
        terminal.print(new RuleTable(exercise).text().indent(6).stripTrailing());
      }
    }
  }

  private void showFailures(StageResult stage) {
    if (!stage.problem().isEmpty()) {
      terminal.print(
          "\n" + stage.module() + " was not run:\n" + stage.problem().indent(2).stripTrailing());
    }
    stage.exercises().stream()
        .map(ExerciseResult::failure)
        .filter(why -> !why.isEmpty())
        .forEach(why -> terminal.print("\n" + why));
  }

  private static Colour colourOf(boolean passed) {
    return passed ? Colour.GREEN : Colour.RED;
  }
}
