package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import ministream.grader.course.LearnersEdition;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Cleanup;

/**
 * A copy of the de that came with a workspace's newest add-on. The launchers are pointed at it,
 * since unzipping an earlier add-on or the handout replaces the workspace's own jar.
 */
final class NewestJar {
  private static final String PREFIX = "course-jar-";

  private final Path root;
  private final String edition;
  private final Path copy;

  NewestJar(Path root, AddOn newest) {
    this.root = root;
    this.edition = LearnersEdition.name(newest.course(), newest.hints());
    this.copy = root.resolve(Contents.OWN_JAR).resolveSibling(PREFIX + edition + ".jar");
  }

  /** The files that make the launchers run a jar. */
  static Map<String, byte[]> pointersTo(Path jar) throws IOException {
    // For de.cmd: the same as an argument file, which Java reads in the system's encoding.
    String argument = '"' + jar.toString().replace('\\', '/') + '"';
    return Map.of(
        Contents.COURSE_JAR,
        (jar + "\n").getBytes(UTF_8),
        Contents.COURSE_JAR + ".args",
        argument.getBytes(System.getProperty("native.encoding")));
  }

  /** Copies the de.jar of a workspace or an unzipped add-on, if it came with the newest add-on. */
  void takeFrom(Path folder) throws IOException {
    Path jar = folder.resolve(Contents.OWN_JAR);
    if (!Files.exists(copy) && LearnersEdition.nameOf(jar).equals(edition)) {
      AtomicFile.write(copy, out -> Files.copy(jar, out));
    }
  }

  /** Points the launchers at the copy. Returns false if there is no copy. */
  boolean use() throws IOException {
    if (!Files.exists(copy)) {
      return false;
    }
    for (Map.Entry<String, byte[]> pointer : pointersTo(copy).entrySet()) {
      Path file = root.resolve(pointer.getKey());
      if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), pointer.getValue())) {
        AtomicFile.write(file, pointer.getValue());
      }
    }
    if (LearnersEdition.ownJar().equals(copy)) { // Windows cannot replace a jar that is running.
      Path own = root.resolve(Contents.OWN_JAR); // A clone of the workspace has only this one.
      if (own.toFile().length() != Files.size(copy)) {
        AtomicFile.write(own, out -> Files.copy(copy, out));
      }
      try (DirectoryStream<Path> copies = Files.newDirectoryStream(own.getParent(), PREFIX + "*")) {
        for (Path each : copies) {
          if (!each.equals(copy)) {
            Cleanup.delete(each);
          }
        }
      }
    }
    return true;
  }
}
