package ministream.grader.teach.report;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ministream.grader.io.BadInput;

/**
 * What a run leaves for the next one. This is also the form of {@code .marks.json}.
 *
 * @param roster the text of the roster, or empty
 * @param column the heading of its column for the scores
 * @param adjustments the text of the file that {@code --adjust} named, or empty
 * @param scores by the marks' names, with the adjustments; empty for a mark without a score
 */
public record LastRun(
    int format, String roster, String column, String adjustments, Map<String, String> scores) {
  private static final int FORMAT = 1;
  static final String FILE = ".marks.json";

  public static LastRun of(String roster, String column, String adjustments, List<Mark> marks) {
    Map<String, String> scores = new TreeMap<>();
    marks.forEach(mark -> scores.put(mark.name(), mark.points()));
    return new LastRun(FORMAT, roster, column, adjustments, scores);
  }

  /** A file that cannot be read is refused, as going on without it would drop its adjustments. */
  static LastRun read(Path file, ObjectMapper json) throws IOException {
    String refusal =
        file
            + " is damaged, or from a later version of de. Delete it, and give --roster and --adjust again.";
    try {
      LastRun last =
          json.readerFor(LastRun.class)
              .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
              .readValue(Files.readAllBytes(file));
      if (last == null || last.format != FORMAT) {
        throw new BadInput(refusal);
      }
      return last;
    } catch (JacksonException e) {
      throw new BadInput(refusal, e);
    }
  }
}
