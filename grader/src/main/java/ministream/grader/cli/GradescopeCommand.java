package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import ministream.grader.check.grading.Settings;
import ministream.grader.course.Course;
import ministream.grader.io.Terminal;
import ministream.grader.teach.export.Autograder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Make the autograder zip for Gradescope.")
final class GradescopeCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Option(names = "--out", required = true, paramLabel = "F.zip", description = "The zip to write.")
  Path zip;

  @Mixin GradingOptions grading = new GradingOptions();

  GradescopeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Course course = Course.embedded();
    course.requireSolutions("gradescope");
    Settings settings = grading.settings(course);
    Autograder.write(course, settings, zip);
    int points = settings.countedExercises().stream().mapToInt(settings.marking()::pointsOf).sum();
    terminal.print("Wrote " + zip + ". Upload it as an autograder worth " + points + " points.");
    terminal.print("It holds the solutions, so do not hand it out.");
    return De.PASSED;
  }
}
