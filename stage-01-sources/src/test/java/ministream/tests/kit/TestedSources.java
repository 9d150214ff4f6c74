package ministream.tests.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import ministream.tests.report.FileHistory;

/** Keeps the sources that Maven or an IDE tests, so that {@code de restore} can bring them back. */
final class TestedSources {
  private TestedSources() {}

  /** Keeps a module's sources that were saved since de last changed the workspace. */
  static void keep(Path workspace, Path module) {
    Path state = workspace.resolve(".ministream/state.json");
    try (Stream<Path> files =
        Files.exists(state) ? Files.walk(module.resolve("src")) : Stream.of()) {
      for (Path file : files.toList()) {
        String place = workspace.relativize(file).toString().replace('\\', '/');
        if (place.matches("[^/]+/src/(main|supplied)/.*\\.java")
            && Files.getLastModifiedTime(file).compareTo(Files.getLastModifiedTime(state)) > 0) {
          FileHistory.of(workspace, place).keep(Files.readAllBytes(file));
        }
      }
    } catch (IOException e) {
      // Tests can run in a workspace that is read-only, or whose disk is full.
    }
  }
}
