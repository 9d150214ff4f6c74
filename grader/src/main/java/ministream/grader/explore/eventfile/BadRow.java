package ministream.grader.explore.eventfile;

/** A row that makes no event. The rows after it can still be read, so it may be skipped. */
class BadRow extends Exception {
  private static final long serialVersionUID = 1;
  private static final int MOST_SHOWN = 60;

  /** It has no stack trace, because a file may have millions of bad rows. */
  BadRow(String message) {
    super(message, null, false, false);
  }

  /** Text from the file, short enough for a message. */
  static String quoted(String text) {
    String shown = text.length() > MOST_SHOWN ? text.substring(0, MOST_SHOWN) + "..." : text;
    return '"' + shown.replace("\n", "\\n") + '"';
  }

  /** A row that can be read in two ways. Skipping would lose good data, so it stops the run. */
  static final class Ambiguous extends BadRow {
    private static final long serialVersionUID = 1;

    Ambiguous(String message) {
      super(message);
    }
  }
}
