package ministream.grader.cli;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.LearnersEdition;
import ministream.grader.io.BadInput;
import ministream.grader.learn.practice.Hints;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Give a hint, from a nudge to nearly the answer.")
final class HintCommand extends WorkspaceCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "EXERCISE",
      description = "Default: the first that fails.")
  Optional<String> exerciseId = Optional.empty();

  @Option(names = "--level", paramLabel = "N", description = "1, 2 or 3. Default: 1.")
  int level = 1;

  @Override
  public Integer call() throws IOException {
    if (level < 1 || level > LearnersEdition.ALL_HINTS) {
      throw new BadInput("--level must be 1, 2 or 3, but is " + level);
    }
    if (exerciseId.isEmpty()) {
      terminal.print(Hints.forFirstFailure(open(), level));
      return De.PASSED;
    }
    Set<String> hints = new LinkedHashSet<>();
    for (Exercise exercise : Course.embedded().exercisesCalled(exerciseId.get())) {
      hints.add(Hints.of(openIfAny(), exercise, level));
    }
    terminal.print(String.join("\n\n", hints));
    return De.PASSED;
  }
}
