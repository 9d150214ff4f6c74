package ministream.tests.scenario;

import java.util.List;
import ministream.tests.scenario.Step.Arrival;
import ministream.window.SnapshotFormat;
import ministream.window.WindowResult;

/**
 * Carries a job's state, as bytes, from one part of a scenario to the next. It is a class of its
 * own so that a scenario without a restart runs on a stage that has no snapshots.
 */
final class Restarts {
  private static final SnapshotFormat FORMAT =
      SnapshotFormat.standard()
          .with(
              Literal.class,
              literal -> List.of(literal.kind().name(), literal.text()),
              fields -> new Literal(Literal.Kind.valueOf(fields.next()), fields.next()))
          .with(
              Arrival.class,
              event -> List.of(event.key(), event.timestamp(), event.value()),
              fields -> new Arrival(fields.next(), fields.next(), fields.next()));

  private byte[] latest;

  /** The job, started from the latest snapshot if there is one, and taking one at a barrier. */
  <K, V, R> WindowResult<K, V, R> resumed(WindowResult<K, V, R> job) {
    return (latest == null ? job : job.restoredFrom(FORMAT, latest))
        .withSnapshots(FORMAT, (bytes, barrier) -> latest = bytes);
  }
}
