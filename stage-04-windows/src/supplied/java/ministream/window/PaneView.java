package ministream.window;

import java.util.Optional;
import ministream.source.Event;
import ministream.source.StreamException;

/**
 * What a {@link PaneTrigger} gets to know of a pane. It is valid only while the trigger is asked.
 */
public final class PaneView<K, V, R> {
  private final Optional<Pane<K, V, R>> pane;
  private final PaneStatistics statistics;
  private final Optional<Event<V>> event;

  PaneView(Optional<Pane<K, V, R>> pane, PaneStatistics statistics, Optional<Event<V>> event) {
    this.pane = pane;
    this.statistics = statistics;
    this.event = event;
  }

  /** Asks a trigger about a pane, and shows it the pane itself if it can use that. */
  static boolean ask(Trigger trigger, Pane<?, ?, ?> pane, PaneStatistics statistics) {
    try {
      return trigger instanceof PaneTriggerAdapter<?, ?, ?> adapter
          ? adapter.shouldFire(pane, statistics)
          : trigger.shouldFire(statistics);
    } catch (StreamException e) {
      throw e; // It comes from result(), and names this pane already.
    } catch (RuntimeException e) {
      throw pane.failure(e);
    }
  }

  public K key() {
    return pane().key();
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
    return pane().result();
  }

  /** Whether the pane has fired before, or a session that was merged into it has. */
  public boolean hasFired() {
    return statistics.totalEvents() > statistics.newEvents();
  }

  private Pane<K, V, R> pane() {
    return pane.orElseThrow(
        () ->
            new UnsupportedOperationException(
                "a PaneTrigger needs the pane itself for its key or its result; ask it with"
                    + " pane.satisfies(trigger, clock)"));
  }
}
