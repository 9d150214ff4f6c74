package ministream.grader.cli;

import java.io.IOException;
import java.util.List;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.learn.practice.Page;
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
    int status = De.PASSED;
    for (Exercise exercise : workspace.course().exercisesCalled(exerciseId)) {
      if (reveal || Practice.once(workspace, List.of(exercise)).passed()) {
        new Page(terminal).add(SideBySide.of(workspace, exercise, terminal.width())).print();
      } else {
        terminal.warn(
            "Exercise %s does not pass yet.\nFor a hint: %s\nTo see the solution, add --reveal."
                .formatted(exercise.id(), workspace.command("hint " + exercise.id())));
        status = De.FAILED;
      }
    }
    return status;
  }
}
