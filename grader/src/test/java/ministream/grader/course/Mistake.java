package ministream.grader.course;

import ministream.grader.fixtures.Project;

/**
 * A plausible wrong solution.
 *
 * @param exercise the exercise whose code holds the fault
 * @param caughtBy words from the name of the first test that it should fail
 */
record Mistake(String exercise, String name, Gravity gravity, String caughtBy, Project project) {
  enum Gravity {
    /** It misses what the exercise is for, and earns at most half. */
    ESSENTIAL,
    /** A slip at an edge, a small leak or a wrong order. It earns at least 60%, and never all. */
    SLIGHT
  }

  @Override
  public String toString() {
    return exercise + " " + name;
  }
}
