package ministream.grader.jvm.child;

/** One test method, with all its invocations if it is parameterized. */
interface RunnableTest {
  String name();

  /** The id of its rule for partial credit, or empty. */
  String rule();

  /** Throws if the test fails. Returns why the test was skipped, or an empty text if it passed. */
  String run() throws Throwable;
}
