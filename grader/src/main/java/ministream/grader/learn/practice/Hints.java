package ministream.grader.learn.practice;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import ministream.grader.course.Exercise;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.Workspace;

/** An exercise's hints, one at a time. */
public final class Hints {
  public static final int LEVELS = 3;

  private static final Pattern LINE = Pattern.compile("(.{1,88})(?: +|$)");

  private Hints() {}

  public static String of(Exercise exercise, int level) {
    String hint =
        LINE.matcher(exercise.hints().get(level - 1)).replaceAll("  $1\n").stripTrailing();
    String more =
        level == LEVELS
            ? ""
            : "\n\nMore: %s hint %s --level %s".formatted(Terminal.de(), exercise.id(), level + 1);
    return "%s %s, hint %s of %s:\n%s%s"
        .formatted(exercise.id(), exercise.title(), level, LEVELS, hint, more);
  }

  public static String forFirstFailure(Workspace workspace, int level) throws IOException {
    Attempt attempt = Practice.once(workspace, Optional.empty());
    if (attempt.firstProblem().isPresent()) {
      return "%s cannot be run as it is, and %s says why. To get a hint anyway, name the exercise."
          .formatted(attempt.firstProblem().get().module(), workspace.command("test"));
    }
    return attempt
        .firstFailure()
        .map(failure -> of(attempt.exercise(failure), level))
        .orElse("Every exercise passes, so there is nothing to hint at.");
  }
}
