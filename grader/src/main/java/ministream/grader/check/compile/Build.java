package ministream.grader.check.compile;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** What came of building a stage. */
public sealed interface Build {
  /**
   * The classes of a stage that was accepted.
   *
   * @param classes a folder or a jar, whose name changes whenever the classes do
   */
  record Built(Path classes) implements Build {}

  /** Code that will not be run, with at least one flaw. */
  record Refused(Cause cause, List<Flaw> flaws) implements Build {
    private static final int MOST_SHOWN = 8;

    /** A refusal of the stage as a whole. */
    Refused(Cause cause, String why) {
      this(cause, List.of(new Flaw("", 0, why)));
    }

    /** The first few flaws' messages. */
    public String report() {
      return flaws.stream().limit(MOST_SHOWN).map(Flaw::message).collect(Collectors.joining("\n"))
          + (flaws.size() > MOST_SHOWN ? "\n(and more)" : "");
    }
  }

  /**
   * A compile error or a broken rule.
   *
   * @param path the source that has it, or empty if no one source does
   * @param line its line there, or 0 if it has none
   * @param message the whole of what to show, with the file and the line
   */
  record Flaw(String path, long line, String message) {}

  /** Why code is not run. */
  enum Cause {
    COMPILE_ERROR,
    RULE_VIOLATION,
    OUT_OF_TIME
  }
}
