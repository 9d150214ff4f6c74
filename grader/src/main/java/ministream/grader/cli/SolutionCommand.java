package ministream.grader.cli;

import java.io.IOException;
import java.util.Optional;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.learn.practice.Practice;
import ministream.grader.learn.practice.SideBySide;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Show the reference beside your code, once yours passes.")
final class SolutionCommand extends WorkspaceCommand {
  @Parameters(paramLabel = "EXERCISE", description = "Its number, such as 4.1.")
  String exerciseId;

  @Option(names = "--reveal", description = "Show it even though yours does not pass yet.")
  boolean reveal;

  @Override
  public Integer call() throws IOException {
    Course.embedded().requireSolutions("solution");
    Workspace workspace = open();
    Exercise exercise = workspace.course().exercise(exerciseId);
    if (!reveal && !Practice.once(workspace, Optional.of(exercise)).passed()) {
      terminal.warn(
          "Exercise %s does not pass yet. Try %s, or add --reveal to see the solution anyway."
              .formatted(exercise.id(), workspace.command("hint " + exercise.id())));
      return De.FAILED;
    }
    terminal.print(SideBySide.of(workspace, exercise));
    return De.PASSED;
  }
}
