package ministream.grader.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import ministream.grader.console.BadInput;
import ministream.grader.console.Terminal;
import ministream.grader.engine.Engine;
import ministream.grader.scenario.Replay;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run scenario files through the engine.")
final class ReplayCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "FILE",
      description = "Scenarios as JSON, one a line; - is standard input.")
  Path file;

  @Option(
      names = "--check",
      description = "Compare with what the file expects, and exit 1 if it differs.")
  boolean check;

  @Mixin EngineOption engineOption = new EngineOption();

  ReplayCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder, not a scenario file");
    }
    try (InputStream in = file.toString().equals("-") ? System.in : Files.newInputStream(file);
        Engine engine = engineOption.start(terminal)) {
      return new Replay(engine, terminal, check).run(file.toString(), in, replayed -> {})
          ? De.PASSED
          : De.FAILED;
    }
  }
}
