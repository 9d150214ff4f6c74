package ministream.window;

import java.util.Optional;
import ministream.source.Event;

/**
 * What a {@link PaneTrigger} gets to know of a pane. It is valid only while the trigger is asked.
 */
public final class PaneView<K, V, R> {
  private final Pane<K, V, R> pane;
  private final PaneStatistics statistics;
  private final Optional<Event<V>> event;

  PaneView(Pane<K, V, R> pane, PaneStatistics statistics, Optional<Event<V>> event) {
    this.pane = pane;
    this.statistics = statistics;
    this.event = event;
  }

  public K key() {
    return pane.key();
  }

  /** The window, the counts and the elapsed time, as a plain {@link Trigger} gets them. */
  public PaneStatistics statistics() {
    return statistics;
  }

  /** The event that has just joined. There is none at a tick. */
  public Optional<Event<V>> event() {
    return event;
  }

  /** The result that the pane would fire now. Each call computes it. */
  public R result() {
    return pane.result();
  }

  /** Whether the pane has fired before, or a session that was merged into it has. */
  public boolean hasFired() {
    return statistics.totalEvents() > statistics.newEvents();
  }
}
