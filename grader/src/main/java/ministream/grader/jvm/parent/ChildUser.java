package ministream.grader.jvm.parent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Fingerprint;
import org.apache.commons.io.file.PathUtils;

/**
 * The user that a child runs as, which is normally de's own. If de is root on Linux, the property
 * {@code ministream.testUser} can name another user for the tests. That user gets copies of its
 * class path, and so needs no access to the course or to any other build.
 */
final class ChildUser {
  private final String id;
  private final Path folder;

  /** The folder is the child's own, in de's temporary folder. */
  ChildUser(Role role, Path folder) {
    this.id = role == Role.TESTER ? System.getProperty("ministream.testUser", "") : "";
    this.folder = folder;
    if (!id.isEmpty()) {
      folder.getParent().toFile().setExecutable(true, false);
      folder.toFile().setExecutable(true, false);
    }
  }

  /** What goes before {@code java} on the command line. */
  List<String> prefix() {
    return id.isEmpty()
        ? List.of()
        : List.of("setpriv", "--reuid=" + id, "--regid=" + id, "--clear-groups", "--no-new-privs");
  }

  /** Where this user can read a jar or a folder of classes. */
  Path readable(Path entry) throws IOException {
    if (id.isEmpty()) {
      return entry;
    }
    Path copy = folder.resolve(Fingerprint.of(entry.toString()));
    if (Files.exists(copy)) {
      return copy;
    }
    if (Files.isDirectory(entry)) {
      AtomicFile.createFolder(copy, made -> PathUtils.copyDirectory(entry, made));
    } else {
      AtomicFile.write(copy, out -> Files.copy(entry, out));
    }
    return copy;
  }
}
