package ministream.grader.jvm.child;

/** One test method, with all its invocations if it is parameterized. */
interface RunnableTest {
  String name();

  /** The id of its rule for partial credit, or empty. */
  String rule();

  /** Throws if it fails. It returns why it could not judge the code, or else an empty text. */
  String run() throws Throwable;
}
