package ministream.grader.explore.run;

import java.nio.file.Path;
import java.util.Optional;
import ministream.grader.explore.eventfile.ReadOptions;
import ministream.grader.jvm.protocol.Streaming.Open;

/**
 * All that the user asked of a run.
 *
 * @param realClock whether processing time is the time at which a row is read
 */
public record Plan(
    ReadOptions reading,
    Open pipeline,
    boolean realClock,
    Format format,
    Optional<Path> late,
    Optional<Path> html,
    boolean check) {

  /** How results are printed. */
  public enum Format {
    TABLE,
    CSV,
    JSONL
  }
}
