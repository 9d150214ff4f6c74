package ministream.grader.learn.practice;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import ministream.grader.course.Exercise;
import ministream.grader.io.BadInput;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.Workspace;

/** An exercise's hints, one at a time. */
public final class Hints {
  private static final Pattern LINE = Pattern.compile("(.{1,78})(?: +|$)");

  private Hints() {}

  /** A hint in the version that fits the workspace, if there is one. */
  public static String of(Optional<Workspace> workspace, Exercise exercise, int level)
      throws IOException {
    return workspace.isPresent()
        ? of(workspace.get().versionOf(exercise), level, workspace.get()::command)
        : of(exercise, level, arguments -> Terminal.de() + " " + arguments);
  }

  private static String of(Exercise exercise, int level, UnaryOperator<String> command) {
    String more = "\n\nMore: " + command.apply("hint " + exercise.id() + " --level " + (level + 1));
    return text(exercise, level) + (level < exercise.hints().size() ? more : "");
  }

  static String text(Exercise exercise, int level) {
    int levels = exercise.hints().size();
    if (levels == 0) {
      return "This handout has no hints.";
    }
    if (level > levels) {
      throw new BadInput("this handout's hints end at level " + levels);
    }
    String hint =
        LINE.matcher(exercise.hints().get(level - 1)).replaceAll("  $1\n").stripTrailing();
    return "%s %s, hint %s of %s:\n%s"
        .formatted(exercise.id(), exercise.title(), level, levels, hint);
  }

  public static String forFirstFailure(Workspace workspace, int level) throws IOException {
    Attempt attempt = Practice.once(workspace, List.of());
    if (attempt.firstProblem().isPresent()) {
      return "%s cannot be run as it is, and %s says why. To get a hint anyway, name the exercise."
          .formatted(attempt.firstProblem().get().module(), workspace.command("test"));
    }
    return attempt.firstFailure().isEmpty()
        ? "Every exercise passes, so there is nothing to hint at."
        : of(Optional.of(workspace), attempt.exercise(attempt.firstFailure().get()), level);
  }
}
