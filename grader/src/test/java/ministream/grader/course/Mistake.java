package ministream.grader.course;

import ministream.grader.fixtures.Project;

/**
 * A plausible wrong solution.
 *
 * @param exercise the exercise whose code holds the fault
 * @param caughtBy words from the name of the first test that it should fail
 */
record Mistake(String exercise, String name, String caughtBy, Project project) {
  @Override
  public String toString() {
    return exercise + " " + name;
  }
}
