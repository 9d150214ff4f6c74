package ministream.grader.learn.workspace;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.BadInput;
import ministream.grader.io.Cleanup;
import ministream.grader.io.Fingerprint;
import ministream.grader.io.JsonTree;
import ministream.grader.io.SavedText;
import ministream.tests.report.FileHistory;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOFunction;

/**
 * Changes many files of a workspace as one step. The new contents and a plan are stored before any
 * file is touched, so if de is killed, the next de that changes the workspace carries the plan out.
 *
 * <p>A file is replaced only if it is still as it was when the work first read it.
 */
final class Journal {
  private static final String FOLDER = ".ministream/journal";
  private static final String PLAN = FOLDER + "/plan.json";

  private final Path root;

  /** The new content of each path, or none if it is to be deleted. */
  private final Map<String, Optional<byte[]>> changes = new LinkedHashMap<>();

  /** A fingerprint of each file as it was first read. An unread file counts as absent. */
  private final Map<String, String> seen = new HashMap<>();

  private final Set<String> backedUp = new HashSet<>();

  /** For each path that is to change, the fingerprint that its file has until then. */
  private record Plan(Map<String, String> before) {}

  private Journal(Path root) {
    this.root = root;
  }

  /** Waits for any other de, finishes what one left unfinished, and then makes these changes. */
  static synchronized <T> T change(Path root, IOFunction<Journal, T> work) throws IOException {
    Path lockFile = Files.createDirectories(root.resolve(FOLDER).getParent()).resolve("lock");
    try (FileChannel lock = FileChannel.open(lockFile, CREATE, WRITE)) {
      lock.lock();
      Journal journal = new Journal(root);
      Cleanup.whole(journal::carryOutPlan);
      T result = work.apply(journal);
      Cleanup.whole(
          () -> {
            try {
              journal.storePlan();
            } finally {
              journal.carryOutPlan(); // With no plan, this only frees the disk.
            }
          });
      return result;
    }
  }

  static boolean isUnfinished(Path root) {
    return Files.exists(root.resolve(PLAN));
  }

  /** Notes how a file is now. Work does this before it reads a file that it may change. */
  void note(String path) throws IOException {
    if (!seen.containsKey(path)) {
      seen.put(path, fingerprintOf(root.resolve(path)));
    }
  }

  /** Notes a file, and returns its text, which is empty if it is absent. */
  String read(String path) throws IOException {
    note(path);
    Path file = root.resolve(path);
    return Files.exists(file) ? SavedText.read(file) : "";
  }

  void write(String path, byte[] content) {
    changes.put(path, Optional.of(content));
  }

  void delete(String path) {
    changes.put(path, Optional.empty());
  }

  /** How many files are to be written or deleted so far. */
  int size() {
    return changes.size();
  }

  /** Adds a file as it is now to its history, with the event that is about to replace it. */
  void backUp(String path, String event) throws IOException {
    if (Files.exists(root.resolve(path)) && backedUp.add(path)) {
      FileHistory.of(root, path).keep(Files.readAllBytes(root.resolve(path))).note(event);
    }
  }

  /** The folder in the workspace that holds the backups, if any were made. */
  Optional<String> backups() {
    return Optional.of(FileHistory.FOLDER).filter(any -> !backedUp.isEmpty());
  }

  private void storePlan() throws IOException {
    Map<String, String> before = new LinkedHashMap<>();
    for (Map.Entry<String, Optional<byte[]>> change : changes.entrySet()) {
      if (change.getValue().isPresent()) {
        AtomicFile.write(stored(change.getKey()), change.getValue().get());
      }
    }
    for (String path : changes.keySet()) {
      String present = fingerprintOf(root.resolve(path));
      if (!path.startsWith(".ministream/") && !present.equals(seen.getOrDefault(path, ""))) {
        throw new BadInput(
            "nothing was changed, because %s was saved meanwhile. Run the command again"
                .formatted(root.resolve(path)));
      }
      before.put(path, present);
    }
    AtomicFile.write(root.resolve(PLAN), JsonTree.stored(new Plan(before)));
  }

  /** Skips a file that changed after the plan was made. It is done already, or was edited. */
  private void carryOutPlan() throws IOException {
    if (isUnfinished(root)) {
      Plan plan =
          JsonTree.readStored(
              root.resolve(PLAN),
              "Delete it, and run de update",
              json -> JsonTree.MAPPER.treeToValue(json, Plan.class));
      for (Map.Entry<String, String> before : plan.before().entrySet()) {
        Path file = root.resolve(before.getKey()).normalize();
        if (file.startsWith(root)) {
          replace(file, before.getKey(), before.getValue());
        }
      }
      Files.delete(root.resolve(PLAN));
    }
    Cleanup.delete(root.resolve(FOLDER));
  }

  private void replace(Path file, String path, String before) throws IOException {
    if (Files.exists(stored(path))) {
      // The name is fixed, so that a rerun reuses a copy that was left behind.
      Path copy = Files.createDirectories(file.getParent()).resolve(".de-new");
      Files.copy(stored(path), copy, REPLACE_EXISTING);
      if (Contents.isExecutable(path)) {
        copy.toFile().setExecutable(true, false);
      }
      if (fingerprintOf(file).equals(before)) {
        Files.move(copy, file, ATOMIC_MOVE);
      } else {
        Files.delete(copy);
      }
    } else if (fingerprintOf(file).equals(before) && Files.deleteIfExists(file)) {
      deleteIfEmpty(file.getParent());
    }
  }

  /** Deletes a folder if it is empty, and each around it that then is. */
  static void deleteIfEmpty(Path innermost) throws IOException {
    for (Path folder = innermost; PathUtils.isEmptyDirectory(folder); folder = folder.getParent()) {
      Files.delete(folder);
    }
  }

  private Path stored(String path) {
    return root.resolve(FOLDER + "/files/" + path);
  }

  private static String fingerprintOf(Path file) throws IOException {
    return Files.isRegularFile(file) ? Fingerprint.of(Files.readAllBytes(file)) : "";
  }
}
