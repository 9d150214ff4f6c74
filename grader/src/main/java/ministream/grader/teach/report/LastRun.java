package ministream.grader.teach.report;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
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
    int format,
    String roster,
    String column,
    String adjustments,
    Map<String, String> scores,
    Uploads uploads) {
  private static final int FORMAT = 1;
  static final String FILE = ".marks.json";

  /**
   * What the runs with a roster have noted.
   *
   * @param saved when the last roster's file was saved, in milliseconds since 1970
   * @param downloaded when the work of the last such run was saved, likewise
   * @param outOf what {@code --out-of} gave, or null
   * @param written the numbers that went into {@code upload.csv}, by the marks' names
   * @param submitted the worksheet's date of the submission that each mark is for
   */
  public record Uploads(
      long saved,
      long downloaded,
      BigDecimal outOf,
      Map<String, List<BigDecimal>> written,
      Map<String, String> submitted) {
    public static final Uploads NONE = new Uploads(0, 0, null, Map.of(), Map.of());

    /** Copying fails for a missing map, so a file that lacks one is refused as damaged. */
    public Uploads {
      written = new TreeMap<>(written);
      submitted = new TreeMap<>(submitted);
    }
  }

  public static LastRun of(
      String roster, String column, String adjustments, List<Mark> marks, Uploads uploads) {
    Map<String, String> scores = new TreeMap<>();
    marks.forEach(mark -> scores.put(mark.name(), mark.points()));
    return new LastRun(FORMAT, roster, column, adjustments, scores, uploads);
  }

  /** Earlier releases noted no uploads. Their upload.csv, if there is one, had these scores. */
  LastRun withUploads(boolean uploaded) {
    Map<String, List<BigDecimal>> written = new TreeMap<>();
    scores.entrySet().stream()
        .filter(score -> uploaded && score.getValue().matches("[\\d.]+"))
        .forEach(score -> written.put(score.getKey(), List.of(new BigDecimal(score.getValue()))));
    Uploads noted = Objects.requireNonNullElse(uploads, new Uploads(0, 0, null, written, Map.of()));
    return new LastRun(format, roster, column, adjustments, scores, noted);
  }

  /** A file that cannot be read is refused, as going on without it would drop its adjustments. */
  static LastRun read(Path file, ObjectMapper json) throws IOException {
    String refusal =
        file
            + " is damaged, or from a later version of de. Delete it, and give --roster and --adjust again.";
    try {
      LastRun last = json.readValue(Files.readAllBytes(file), LastRun.class);
      if (last == null
          || last.format != FORMAT
          || Stream.of(last.roster, last.column, last.adjustments, last.scores)
              .anyMatch(Objects::isNull)) {
        throw new BadInput(refusal);
      }
      return last;
    } catch (JacksonException e) {
      throw new BadInput(refusal, e);
    }
  }
}
