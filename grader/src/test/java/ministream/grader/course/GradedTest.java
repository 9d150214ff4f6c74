package ministream.grader.course;

/**
 * A test method that counts towards an exercise's points.
 *
 * @param name the sentence that a learner sees
 * @param rule the id in its {@code @Rule}, or empty if it has none
 */
record GradedTest(String className, String method, String name, String rule) {
  @Override
  public String toString() {
    return className.substring(className.lastIndexOf('.') + 1) + "." + method;
  }
}
