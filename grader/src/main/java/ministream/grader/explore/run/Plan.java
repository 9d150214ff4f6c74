package ministream.grader.explore.run;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Optional;
import ministream.grader.explore.eventfile.ReadOptions;
import ministream.grader.jvm.protocol.Streaming.Aggregate;
import ministream.tests.scenario.Job;

/**
 * All that the user asked of a run.
 *
 * @param delay how far the watermark trails the largest time
 * @param realClock whether processing time is the time at which a row is read
 */
public record Plan(
    ReadOptions reading,
    ZoneId zone,
    Job job,
    long delay,
    Aggregate aggregate,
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
