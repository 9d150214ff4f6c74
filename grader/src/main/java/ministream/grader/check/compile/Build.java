package ministream.grader.check.compile;

import java.nio.file.Path;

/** What came of building a stage. */
public sealed interface Build {
  /**
   * Classes that compile, keep the API and keep the rules.
   *
   * @param classes a folder or a jar, whose name changes whenever they do
   */
  record Built(Path classes) implements Build {}

  /** Code that will not be run. The report has the compiler's messages, or each file and line. */
  record Refused(Cause cause, String report) implements Build {}

  /** Why code is not run. */
  enum Cause {
    COMPILE_ERROR,
    RULE_VIOLATION,
    OUT_OF_TIME
  }
}
