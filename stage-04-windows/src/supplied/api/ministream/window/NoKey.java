package ministream.window;

/** The one key of all the events under {@link Windows#windowAll}. */
public enum NoKey {
  /** The one key that all events share. */
  ALL
}
