package ministream.grader.check.grading;

/**
 * How test results become points.
 *
 * @param repairs whether the course's current code stands in for what is supplied or missing
 */
public record Marking(boolean repairs) {
  /** The code just as it is, which is what a learner needs to see. */
  public static final Marking AS_WRITTEN = new Marking(false);

  /** What {@code de grade} does with no options. */
  public static final Marking DEFAULT = new Marking(true);
}
