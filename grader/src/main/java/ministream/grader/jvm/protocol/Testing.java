package ministream.grader.jvm.protocol;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import ministream.tests.report.Failure;

/** The messages between de and the child JVM that runs tests, in both directions. */
public interface Testing extends Serializable {
  /**
   * Asks for tests to be run, in order.
   *
   * @param tests classes of the course, or JUnit methods as in {@code a.B#c(int)}
   * @param all whether to go on after a failure
   */
  record Request(List<String> classPath, List<String> tests, long seed, int rounds, boolean all)
      implements Testing {}

  /** Asks for all stage code to be unloaded, with whatever it keeps in static fields. */
  record Forget() implements Testing {}

  /**
   * All the tests that will run. This is sent before any stage code runs. Each test then reports in
   * its turn.
   *
   * @param rulesByTest the id of each test's rule by the test's name, in the order of the tests. A
   *     private test has an empty id.
   */
  record Planned(Map<String, String> rulesByTest) implements Testing {}

  /** A test has passed, or has been skipped for this reason, which costs nothing. */
  record Passed(String test, String whySkipped, String printed) implements Testing {}

  /** A test has failed. */
  record Failed(String test, Failure failure, String printed) implements Testing {}

  /** There is nothing more to come for this request. */
  record Done() implements Testing {}
}
