package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import ministream.grader.course.Course;
import ministream.grader.explore.engine.Engine;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.Workspace;
import picocli.CommandLine.Option;

/** The choice of engine, for the commands that run input through one. */
final class EngineOption {
  @Option(
      names = "--dir",
      paramLabel = "D",
      description = "Run this workspace's stages, not the reference.")
  Optional<Path> dir = Optional.empty();

  Engine start(Terminal terminal) throws IOException {
    Course course = Course.embedded();
    if (dir.isEmpty() && course.hasSolutions()) {
      return Engine.reference(course, terminal);
    }
    return Engine.of(course, Workspace.open(course, dir).code(), terminal);
  }
}
