package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import ministream.grader.course.Course;
import ministream.grader.course.LearnersEdition;
import ministream.grader.explore.engine.Engine;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.LastWritten;
import ministream.grader.learn.workspace.Workspace;
import ministream.tests.report.ReplayLine;
import picocli.CommandLine.Option;

/** The choice of engine, for the commands that run input through one. */
final class EngineOption {
  @Option(
      names = "--dir",
      paramLabel = "D",
      description = "Run this workspace's stages. Default: the reference, or a handout's own.")
  Optional<Path> dir = Optional.empty();

  Engine start(Terminal terminal) throws IOException {
    if (dir.isEmpty() && !LearnersEdition.lacks("solution")) {
      terminal.warn(
          "This is the reference engine"
              + Workspace.nearest()
                  .map(root -> root.equals(Path.of("").toAbsolutePath()) ? "." : root.toString())
                  .map(root -> ", not yours. For yours, add --dir " + ReplayLine.quoted(root))
                  .orElse("."));
      return Engine.reference(terminal);
    }
    Workspace workspace = Workspace.open(Course.embedded(), dir);
    new LastWritten(workspace).keep();
    terminal.warn("This is your engine, from " + workspace.root());
    return Engine.of(workspace, terminal);
  }
}
