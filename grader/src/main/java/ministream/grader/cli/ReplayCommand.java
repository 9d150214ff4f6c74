package ministream.grader.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import ministream.grader.explore.replay.Replay;
import ministream.grader.explore.timeline.Gallery;
import ministream.grader.io.BadInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run scenario files through the engine.")
final class ReplayCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description = "Scenarios as JSON, one a line; - is standard input.")
  Path file;

  @Option(
      names = "--check",
      description = "Compare with what the file expects, and exit 1 if it differs.")
  boolean check;

  @Option(
      names = "--html",
      paramLabel = "F",
      description =
          "Write timelines to step through: up to ten scenarios, those that differ first.")
  Optional<Path> html = Optional.empty();

  @Mixin EngineOption engineOption = new EngineOption();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder, not a scenario file");
    }
    if (html.isPresent()) {
      new OutputFile("--html", html.get()).prepare(file);
    }
    Gallery gallery = new Gallery();
    try (InputStream in = file.toString().equals("-") ? System.in : Files.newInputStream(file)) {
      return new Replay(engineOption.start(terminal), terminal, check)
              .run(file.toString(), in, gallery::offer)
          ? De.PASSED
          : De.FAILED;
    } finally {
      // Also after a scenario that could not be read or run: those before it are worth seeing.
      if (html.isPresent() && !gallery.isEmpty()) {
        gallery.write(html.get(), file.toString());
        terminal.warn("The timeline is in " + html.get() + ". " + gallery.contents());
      }
    }
  }
}
