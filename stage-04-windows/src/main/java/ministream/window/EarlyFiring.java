package ministream.window;

import java.util.Comparator;
import java.util.List;

/** Asks the {@link Trigger} about panes that are not yet due, and fires those that it picks. */
final class EarlyFiring<K, V, R> {
  private final Emitter<K, V, R> emitter;
  private final Comparator<Pane<K, V, R>> firingOrder;
  private final ProcessingClock clock = new ProcessingClock();
  private Trigger trigger;

  // >>> exercise 4.5 members
  /** The panes that have new events. A tick looks at no others. */
  private final WaitingPanes<K, V, R> waiting = new WaitingPanes<>();

  private void fireEarly(Pane<K, V, R> pane) {
    waiting.remove(pane);
    pane.restartTimer(clock.now());
    emitter.fire(pane, EmissionType.EARLY);
  }

  // <<< exercise 4.5

  EarlyFiring(Trigger trigger, Emitter<K, V, R> emitter, Comparator<Pane<K, V, R>> firingOrder) {
    this.trigger = trigger;
    this.emitter = emitter;
    this.firingOrder = firingOrder;
  }

  /** An event has joined a pane that is not due. A pane's timer starts at its first event. */
  void afterEvent(Pane<K, V, R> pane) {
    // >>> exercise 4.5
    if (pane.totalEvents() == 1) {
      pane.restartTimer(clock.now());
    }
    waiting.add(pane);
    if (triggerHolds(pane)) {
      fireEarly(pane);
    }
    // <<< exercise 4.5
  }

  /** Asks about each pane that has new events, and fires in firing order. */
  void onTick(long now) {
    clock.advanceTo(now);
    // >>> exercise 4.5
    List<Pane<K, V, R>> picked =
        waiting.candidates(trigger, clock).stream()
            .filter(this::triggerHolds)
            .sorted(firingOrder)
            .toList();
    picked.forEach(this::fireEarly);
    // <<< exercise 4.5
  }

  /** A pane has fallen due, so the trigger is not asked about it again. */
  void forget(Pane<K, V, R> pane) {
    // >>> exercise 4.5
    waiting.remove(pane);
    // <<< exercise 4.5
  }

  private boolean triggerHolds(Pane<K, V, R> pane) {
    return pane.satisfies(trigger, clock);
  }

  /** Lets a pane from a snapshot wait for the job's trigger again, without asking that trigger. */
  void resume(Pane<K, V, R> pane) {
    Trigger ofTheJob = trigger;
    trigger = Trigger.eventTime(); // It never holds, so afterEvent only takes note of the pane.
    afterEvent(pane);
    trigger = ofTheJob;
  }
}
