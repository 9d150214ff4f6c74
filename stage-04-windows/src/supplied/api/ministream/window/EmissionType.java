package ministream.window;

/** Why an emission was sent. */
public enum EmissionType {
  /** A window's one and only result, under {@link WindowedStream#emissions()}. */
  NORMAL,
  /** The trigger asked for it before the window was due. */
  EARLY,
  /** The watermark reached the end of the window. */
  ON_TIME,
  /** An event joined the window after that, within the allowed lateness. */
  LATE,
  /** It withdraws a result of the pane, or of a session merged into it. The new one follows. */
  RETRACTION
}
