package ministream.grader.explore.timeline;

import ministream.window.EmissionType;

/** The symbols of a picture. Each has a shape of its own, so none relies on its colour. */
enum Mark {
  EVENT("event", true, Mark.CIRCLE),
  IN_TIME("in time", true, Mark.CIRCLE),
  WITHIN_LATENESS("within the allowed lateness", true, "M0-7L7 0L0 7L-7 0Z"),
  LATE("late", false, "M-5-5L5 5M-5 5L5-5"),
  UNASSIGNED("in no window", false, Mark.CIRCLE),
  EARLY_FIRING("EARLY", false, "M0-5L5.5 5H-5.5Z"),
  ON_TIME_FIRING("ON_TIME", true, Mark.SQUARE),
  LATE_FIRING("LATE firing", true, "M0 6L6-5H-6Z"),
  RETRACTION("RETRACTION", false, Mark.SQUARE + "M-5 5L5-5");

  private static final String CIRCLE = "M-5 0A5 5 0 1 0 5 0A5 5 0 1 0-5 0Z";
  private static final String SQUARE = "M-5-5H5V5H-5Z";

  final String meaning;
  final String style;
  final String path;

  Mark(String meaning, boolean filled, String path) {
    this.meaning = meaning;
    this.style = "mark " + name() + (filled ? "" : " hollow");
    this.path = path;
  }

  static Mark of(EmissionType type) {
    return switch (type) {
      case EARLY -> EARLY_FIRING;
      case NORMAL, ON_TIME -> ON_TIME_FIRING;
      case LATE -> LATE_FIRING;
      case RETRACTION -> RETRACTION;
    };
  }
}
