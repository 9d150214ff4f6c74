package ministream.grader.teach.report;

import java.util.Map;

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
  public static final int FORMAT = 1;
}
