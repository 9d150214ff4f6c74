package ministream.grader.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Launcher;
import ministream.grader.course.LearnersEdition;
import ministream.grader.io.BadInput;
import ministream.grader.learn.practice.Attempt;
import ministream.grader.learn.practice.Hint;
import ministream.grader.learn.practice.Practice;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Give a hint. Repeat the command for the next one.")
final class HintCommand extends WorkspaceCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "EXERCISE",
      description = "Default: the first that fails.")
  Optional<String> exerciseId = Optional.empty();

  @Option(
      names = "--level",
      paramLabel = "N",
      description = "1 says the least, and 3 is nearly the answer. Default: the next hint.")
  Optional<Integer> level = Optional.empty();

  @Override
  public Integer call() throws IOException {
    if (level.filter(given -> given < 1 || given > LearnersEdition.ALL_HINTS).isPresent()) {
      throw new BadInput("--level must be 1, 2 or 3, but is " + level.get());
    }
    if (exerciseId.isPresent()) {
      hintFor(Course.embedded().exercisesCalled(exerciseId.get()));
    } else {
      hintForFirstFailure(open());
    }
    return De.PASSED;
  }

  private void hintForFirstFailure(Workspace workspace) throws IOException {
    Attempt attempt = Practice.once(workspace, List.of());
    Optional<ExerciseResult> failure = attempt.firstFailure();
    if (attempt.firstProblem().isPresent()) {
      String text = "%s cannot be run, and %s says why. To get a hint anyway, name the exercise.";
      String module = attempt.firstProblem().get().module();
      terminal.print(terminal.fitted(text.formatted(module, workspace.command("test"))));
    } else if (failure.isEmpty()) {
      terminal.print("Every exercise passes, so no hint is needed.");
    } else {
      printNext(workspace, workspace.course().exercise(failure.get().id()), failure);
    }
  }

  /** A name such as 4.9 means several exercises. The hint is for the first of them that fails. */
  private void hintFor(List<Exercise> named) throws IOException {
    Optional<Workspace> workspace = openIfAny();
    Exercise first = named.get(0);
    if (workspace.isEmpty()) {
      Hint hint = new Hint(first, level.orElse(1), Optional.empty());
      print(
          hint,
          "%s hint %s --level %s".formatted(Launcher.command(), first.id(), hint.level() + 1));
      return;
    }
    boolean dependsOnCode = named.size() > 1 || (level.isEmpty() && !first.hints().isEmpty());
    Optional<ExerciseResult> failure =
        dependsOnCode && Practice.assigned(workspace.get()).containsAll(named)
            ? Practice.once(workspace.get(), named).firstFailure()
            : Optional.empty();
    Course course = workspace.get().course();
    printNext(workspace.get(), failure.map(it -> course.exercise(it.id())).orElse(first), failure);
  }

  private void printNext(Workspace workspace, Exercise exercise, Optional<ExerciseResult> failure)
      throws IOException {
    Hint hint = Hint.next(workspace, exercise, failure, level);
    print(hint, workspace.command("hint " + exercise.id()));
  }

  private void print(Hint hint, String nextCommand) {
    terminal.print(hint.text(terminal.width()) + (hint.isLast() ? "" : "\n\nMore: " + nextCommand));
  }
}
