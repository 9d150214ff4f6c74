package ministream.window;

/**
 * A {@link Trigger} that sees more of a pane than its statistics. Set it with {@link
 * WindowResult#triggeredBy}.
 *
 * <p>Its answer must depend only on the view. A tick changes only {@link PaneView#statistics} and
 * {@link PaneView#event}, so a trigger that used neither is not asked until the pane's next event.
 */
@FunctionalInterface
public interface PaneTrigger<K, V, R> {
  /** Whether the pane should fire now. */
  boolean shouldFire(PaneView<K, V, R> pane);
}
