package ministream.window;

/** The one key of all the events under {@link Windows#windowAll}. */
public enum NoKey {
  ALL
}
