package ministream.window;

import java.util.Optional;
import ministream.source.Event;
import ministream.source.StreamException;

/**
 * What a {@link PaneTrigger} gets to know of a pane. It is valid only while the trigger is asked.
 */
public final class PaneView<K, V, R> {
  private final Pane<K, V, R> pane;
  private final long elapsed;
  private final Optional<Event<V>> event;

  PaneView(Pane<K, V, R> pane, long elapsed, Optional<Event<V>> event) {
    this.pane = pane;
    this.elapsed = elapsed;
    this.event = event;
  }

  /** The pane's key. */
  public K key() {
    return pane.key();
  }

  /** The window, the counts and the elapsed time, as a plain {@link Trigger} gets them. */
  public PaneStatistics statistics() {
    pane.ignoresTicks = false;
    return new PaneStatistics(pane.window(), pane.newEvents(), pane.totalEvents(), elapsed);
  }

  /** The event that has just joined. There is none at a tick. */
  public Optional<Event<V>> event() {
    pane.ignoresTicks &= event.isEmpty();
    return event;
  }

  /** The result that the pane would fire now. Each call computes it. */
  public R result() {
    return pane.result();
  }

  /** Whether the pane has fired before, or a session that was merged into it has. */
  public boolean hasFired() {
    return pane.totalEvents() > pane.newEvents();
  }

  PaneView<K, V, R> with(Optional<Event<V>> joining) {
    return new PaneView<>(pane, elapsed, joining);
  }

  /** Asks a trigger, and notes in the pane whether a tick could change the answer. */
  boolean showTo(Trigger trigger) {
    pane.ignoresTicks = true;
    try {
      return trigger.holdsFor(this);
    } catch (StreamException e) {
      throw e; // It comes from result(), and names this pane already.
    } catch (RuntimeException e) {
      throw pane.failure(e);
    }
  }
}
