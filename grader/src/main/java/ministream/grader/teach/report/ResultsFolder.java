package ministream.grader.teach.report;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ministream.grader.check.grading.Result;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Cleanup;

/** The folder that {@code --out} names. Every file in it is written whole or not at all. */
public final class ResultsFolder {
  private static final String RESULTS = "results.json";
  private static final String JUNIT = "junit.xml";
  private static final String FEEDBACK = "feedback.html";

  private final Path root;
  private final ObjectMapper json =
      new ObjectMapper()
          .enable(SerializationFeature.INDENT_OUTPUT)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
  private final Pages pages = new Pages();

  public ResultsFolder(Path root) throws IOException {
    this.root = Files.createDirectories(root);
  }

  /** Writes a submission's reports. The JSON goes last, so that it shows the others to be there. */
  public void write(String folder, Result result) throws IOException {
    Path own = root.resolve(folder);
    Cleanup.whole(
        () -> {
          Files.deleteIfExists(own.resolve(RESULTS));
          AtomicFile.write(own.resolve(FEEDBACK), pages.feedback(result));
          AtomicFile.write(own.resolve(JUNIT), JUnitXml.of(result));
          AtomicFile.write(own.resolve(RESULTS), out -> out.write(json.writeValueAsBytes(result)));
        });
  }

  /** An earlier run's result, if all its reports are there and can be read. */
  public Optional<Result> read(String folder) {
    Path own = root.resolve(folder);
    try {
      return Optional.ofNullable(
              json.readValue(Files.readAllBytes(own.resolve(RESULTS)), Result.class))
          .filter(result -> result.format() == Result.FORMAT)
          .filter(
              result -> Files.exists(own.resolve(FEEDBACK)) && Files.exists(own.resolve(JUNIT)));
    } catch (IOException absentOrDamaged) {
      return Optional.empty();
    }
  }

  /** Writes the gradebook and the index, for results by the names of their folders. */
  public void writeSummary(Map<String, Result> results) throws IOException {
    AtomicFile.write(root.resolve("gradebook.csv"), Gradebook.of(List.copyOf(results.values())));
    AtomicFile.write(root.resolve("index.html"), pages.index(results));
  }
}
