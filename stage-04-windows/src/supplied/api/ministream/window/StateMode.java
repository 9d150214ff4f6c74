package ministream.window;

/** How the results of a pane that fires more than once relate to each other. */
public enum StateMode {
  /** Each covers only the values since the one before. Downstream adds them up. */
  DISCARDING,
  /** Each covers all the values so far. Downstream overwrites the one before. */
  ACCUMULATING,
  /** As accumulating, but the one before is first withdrawn. Downstream subtracts, then adds. */
  ACCUMULATING_AND_RETRACTING
}
