package ministream.grader.learn.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import ministream.grader.io.AtomicFile;

/** A new folder for copies of the learner's files. It is made when the first copy is. */
final class Backup {
  private final Path root;
  private final String reason;
  private Optional<Path> folder = Optional.empty();

  Backup(Path root, String reason) {
    this.root = root;
    this.reason = reason;
  }

  /** Copies a file of the workspace, if it is there. */
  void save(String path) throws IOException {
    if (Files.exists(root.resolve(path))) {
      if (folder.isEmpty()) {
        folder = Optional.of(newFolder());
      }
      AtomicFile.write(folder.get().resolve(path), out -> Files.copy(root.resolve(path), out));
    }
  }

  /** Its path in the workspace, if anything was saved. */
  Optional<String> place() {
    return folder.map(root::relativize).map(Path::toString);
  }

  private Path newFolder() throws IOException {
    Path backups = Files.createDirectories(root.resolve(".ministream/backups"));
    for (int number = 1; ; number++) {
      Path candidate = backups.resolve(reason + "-" + number);
      if (!Files.exists(candidate)) {
        return Files.createDirectory(candidate);
      }
    }
  }
}
