package ministream.grader.jvm.child;

/** One test method, with all its invocations if it is parameterized. */
interface RunnableTest {
  String name();

  /** The id of its rule for partial credit, or empty. */
  String rule();

  /** Returns if it passes. */
  void run() throws Throwable;
}
