package ministream.tests.window;

/**
 * What a comparison may look at, beside which panes fire at which element, with which values, and
 * what goes to the side output. A test names only those that its rule is about.
 */
public enum Aspect {
  /** The order of what one element causes. */
  FIRING_ORDER,
  /** The order of a pane's values. */
  VALUE_ORDER,
  /** Whether a result is early, on time or late. */
  TYPE,
  /** An emission's sequence number and its final mark. */
  NUMBER,
  /** The panes that are not due when the input ends. */
  PENDING,
  /** How many panes are in memory when the input ends. */
  RETAINED
}
