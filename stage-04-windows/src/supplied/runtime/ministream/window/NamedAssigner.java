package ministream.window;

/**
 * An assigner whose {@code toString()} gives all its settings. Snapshots store that text, so it
 * must not be reworded.
 */
public interface NamedAssigner extends WindowAssigner {}
