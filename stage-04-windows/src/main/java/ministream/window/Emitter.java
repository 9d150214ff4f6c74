package ministream.window;

import ministream.source.Receiver;

/** Turns the firing of a pane into emissions, as the {@link StateMode} has it. */
final class Emitter<K, V, R> {
  private final StateMode mode;
  private final EmissionType onTimeType;
  private final WindowClock clock;
  private final Receiver<WindowEmission<K, R>> downstream;

  Emitter(
      StateMode mode,
      EmissionType onTimeType,
      WindowClock clock,
      Receiver<WindowEmission<K, R>> downstream) {
    this.mode = mode;
    this.onTimeType = onTimeType;
    this.clock = clock;
    this.downstream = downstream;
  }

  /** Fires a pane. The type says why: {@code EARLY}, {@code ON_TIME} or {@code LATE}. */
  void fire(Pane<K, V, R> pane, EmissionType type) {
    switch (mode) {
      case ACCUMULATING -> emitResult(pane, type);
      case DISCARDING -> fireDiscarding(pane, type);
      case ACCUMULATING_AND_RETRACTING -> fireRetracting(pane, type);
    }
  }

  /** Emits only what is new since the last firing, and nothing if nothing is. */
  private void fireDiscarding(Pane<K, V, R> pane, EmissionType type) {
    // >>> exercise 4.6
    if (pane.newEvents() > 0) {
      emitResult(pane, type);
      pane.clear();
    }
    // <<< exercise 4.6
  }

  /** Withdraws the pane's last result, if it has one, and then emits the new one. */
  private void fireRetracting(Pane<K, V, R> pane, EmissionType type) {
    // >>> exercise 4.6
    // The old emission is kept because the pane has moved on and cannot give that result again.
    pane.remembered().ifPresent(previous -> send(pane, retractionOf(previous)));
    pane.remember(emitResult(pane, type));
    // <<< exercise 4.6
  }

  // >>> exercise 4.6 members
  private WindowEmission<K, R> retractionOf(WindowEmission<K, R> old) {
    return new WindowEmission<>(
        old.key(), old.window(), old.result(), EmissionType.RETRACTION, old.sequence(), false);
  }

  // <<< exercise 4.6

  /** Sends the pane's present result with its next sequence number, and returns what was sent. */
  private WindowEmission<K, R> emitResult(Pane<K, V, R> pane, EmissionType type) {
    WindowEmission<K, R> emission =
        new WindowEmission<>(
            pane.key(),
            pane.window(),
            pane.result(),
            type == EmissionType.ON_TIME ? onTimeType : type,
            pane.countFiring(),
            clock.hasExpired(pane.window()));
    send(pane, emission);
    return emission;
  }

  /** An emission happens at the last moment of its window, so it lies inside that window. */
  void send(Pane<K, V, R> pane, WindowEmission<K, R> emission) {
    try {
      downstream.onEvent(emission, emission.window().end() - 1);
    } catch (RuntimeException e) {
      throw pane.failure(e);
    }
  }
}
