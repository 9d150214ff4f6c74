package ministream.window;

/**
 * A {@link Trigger} that sees more of a pane than its statistics. It is asked at the same moments,
 * and likewise keeps no state. Set it with {@link WindowResult#triggeredBy}.
 */
@FunctionalInterface
public interface PaneTrigger<K, V, R> {
  /** Whether the pane should fire now. */
  boolean shouldFire(PaneView<K, V, R> pane);
}
