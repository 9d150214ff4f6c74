/**
 * Stage 4: event-time windows, with allowed lateness, triggers and state modes. To use it, start at
 * {@link ministream.window.Windows}; to see how it works, at {@code WindowOperator}. The supplied
 * files of this package are in {@code src/supplied}, whose README is a map of them.
 */
package ministream.window;
