package ministream.commit;

import ministream.source.DataStream;
import ministream.window.WindowEmission;

/** Stub: the entry to stage 8. */
@SuppressWarnings("DoNotCallSuggester") // A stub throws on purpose.
public final class TwoPhaseCommit {
  private TwoPhaseCommit() {}

  /**
   * Will write the emissions in one transaction a checkpoint, so that each is seen exactly once.
   *
   * @throws UnsupportedOperationException always
   */
  public static <K, R, T> DataStream<WindowEmission<K, R>> sink(
      DataStream<WindowEmission<K, R>> emissions,
      TransactionalSink<WindowEmission<K, R>, T> store) {
    throw new UnsupportedOperationException("stage 8 (a two-phase-commit sink) is a stub");
  }
}
