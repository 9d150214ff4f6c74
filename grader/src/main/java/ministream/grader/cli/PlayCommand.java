package ministream.grader.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ministream.grader.course.JavaSource;
import ministream.grader.learn.practice.Playground;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Run a program of the playground on your engine.")
final class PlayCommand extends WorkspaceCommand {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROGRAM",
      description = "Its class, such as Capstone. Default: list them.")
  Optional<String> program = Optional.empty();

  @Parameters(
      index = "1..*",
      paramLabel = "ARGUMENT",
      description = "For the program. Put -- before any that begin with a dash.")
  List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Playground playground = new Playground(open());
    if (program.isEmpty()) {
      playground.programs().stream().map(JavaSource::classAt).forEach(terminal::print);
      return De.PASSED;
    }
    return playground.run(program.get(), arguments, terminal) ? De.PASSED : De.FAILED;
  }
}
