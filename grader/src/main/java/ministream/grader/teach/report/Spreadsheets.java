package ministream.grader.teach.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Fingerprint;
import ministream.grader.io.JsonTree;

/** Writes a file that an instructor may edit. It is copied before it loses an edit or a row. */
record Spreadsheets(Path root, Consumer<String> warnings) {
  private static final int FORMAT = 1;

  /**
   * What de last wrote into a file. This is the form of {@code .gradebook.json} and {@code
   * .upload.json}.
   */
  private record Written(int format, String fingerprint, Set<String> rows) {}

  void write(String name, byte[] content, List<Row> rows) throws IOException {
    Path file = root.resolve(name + ".csv");
    Path record = root.resolve("." + name + ".json");
    Set<String> folders = new TreeSet<>(rows.stream().map(Row::folder).toList());
    if (Files.isRegularFile(file)) {
      byte[] old = Files.readAllBytes(file);
      String risk = Arrays.equals(old, content) ? "" : riskOfReplacing(old, record, folders);
      if (!risk.isEmpty()) {
        Path copy = unusedName(name);
        AtomicFile.write(copy, out -> out.write(old));
        warnings.accept("The earlier %s.csv %s, so it is kept as %s".formatted(name, risk, copy));
      }
    }
    AtomicFile.write(file, out -> out.write(content));
    Written written = new Written(FORMAT, Fingerprint.of((Object) content), folders);
    AtomicFile.write(record, JsonTree.MAPPER.writeValueAsString(written));
  }

  /** Empty if nothing would be lost. */
  private static String riskOfReplacing(byte[] old, Path record, Set<String> folders) {
    Written written;
    try {
      written = JsonTree.read(record, Written.class);
    } catch (IOException absentOrDamaged) {
      written = null;
    }
    if (written == null || written.format() != FORMAT) {
      return "was not written by this version of de";
    }
    if (!written.fingerprint().equals(Fingerprint.of((Object) old))) {
      return "was edited";
    }
    return folders.containsAll(written.rows()) ? "" : "has rows that the new one lacks";
  }

  private Path unusedName(String name) {
    for (int number = 1; ; number++) {
      Path copy = root.resolve(name + "-earlier-" + number + ".csv");
      if (!Files.exists(copy)) {
        return copy;
      }
    }
  }
}
