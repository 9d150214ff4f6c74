package ministream.window;

/**
 * What a {@link Trigger} gets to know of a pane.
 *
 * @param window the pane's window
 * @param newEvents how many events have joined since it last fired; at least one
 * @param totalEvents how many have ever joined
 * @param elapsed processing time since it last fired, or else since its first event
 */
public record PaneStatistics(Window window, long newEvents, long totalEvents, long elapsed) {}
