package ministream.grader.teach.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Fingerprint;
import ministream.grader.io.JsonTree;

/**
 * Writes the files that an instructor may edit. Before one loses an edit or a row, it is copied.
 */
record Spreadsheets(Path root, Consumer<String> warnings) {
  private static final int FORMAT = 1;

  void write(String name, byte[] content, List<Row> rows) throws IOException {
    Path file = root.resolve(name + ".csv");
    Path record = root.resolve("." + name + ".json");
    Set<String> folders = rows.stream().map(Row::folder).collect(Collectors.toSet());
    if (Files.isRegularFile(file)) {
      byte[] old = Files.readAllBytes(file);
      String risk = Arrays.equals(old, content) ? "" : riskOfReplacing(old, read(record), folders);
      if (!risk.isEmpty()) {
        Path copy = unusedName(name);
        AtomicFile.write(copy, out -> out.write(old));
        warnings.accept("The earlier %s.csv %s, so it is kept as %s".formatted(name, risk, copy));
      }
    }
    AtomicFile.write(file, out -> out.write(content));
    ObjectNode written = JsonNodeFactory.instance.objectNode();
    written.put("format", FORMAT).put("fingerprint", Fingerprint.of((Object) content));
    folders.stream().sorted().forEach(written.putArray("rows")::add);
    AtomicFile.write(record, written.toString());
  }

  /** Empty if nothing would be lost. */
  private static String riskOfReplacing(byte[] old, JsonNode written, Set<String> folders) {
    if (written.path("format").asInt() != FORMAT) {
      return "was not written by this version of de";
    }
    if (!written.path("fingerprint").asText().equals(Fingerprint.of((Object) old))) {
      return "was edited";
    }
    return written.path("rows").valueStream().map(JsonNode::asText).allMatch(folders::contains)
        ? ""
        : "has rows that the new one lacks";
  }

  private static JsonNode read(Path record) {
    try {
      return JsonTree.read(record);
    } catch (IOException absentOrDamaged) {
      return JsonNodeFactory.instance.missingNode();
    }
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
