package ministream.grader.explore.timeline;

import ministream.window.EmissionType;

/** The symbols of a picture. Each has a shape of its own, so none relies on its colour. */
enum Mark {
  EVENT("event", "#0969da", true, Shapes.CIRCLE),
  IN_TIME("in time", "#0969da", true, Shapes.CIRCLE),
  WITHIN_LATENESS("within the allowed lateness", "#bc4c00", true, "M0-7L7 0L0 7L-7 0Z"),
  LATE("late", "#cf222e", false, "M-5-5L5 5M-5 5L5-5"),
  UNASSIGNED("in no window", "#57606a", false, Shapes.CIRCLE),
  EARLY_FIRING("EARLY", "#1a7f37", false, "M0-5L5.5 5H-5.5Z"),
  ON_TIME_FIRING("ON_TIME", "#1a7f37", true, Shapes.SQUARE),
  LATE_FIRING("LATE firing", "#bc4c00", true, "M0 6L6-5H-6Z"),
  RETRACTION("RETRACTION", "#57606a", false, Shapes.SQUARE + "M-5 5L5-5");

  final String meaning;
  final String colour;
  final boolean filled;
  final String path;

  private static final class Shapes {
    static final String CIRCLE = "M-5 0A5 5 0 1 0 5 0A5 5 0 1 0-5 0Z";
    static final String SQUARE = "M-5-5H5V5H-5Z";
  }

  Mark(String meaning, String colour, boolean filled, String path) {
    this.meaning = meaning;
    this.colour = colour;
    this.filled = filled;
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
