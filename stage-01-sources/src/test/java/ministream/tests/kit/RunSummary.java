package ministream.tests.kit;

import java.util.LinkedHashSet;
import java.util.Set;

/** What has happened in one run of a stage's tests. Its end says what ran, if all of it passed. */
final class RunSummary implements AutoCloseable {
  private final Set<String> exercises = new LinkedHashSet<>();
  private int tests;
  private boolean failed;
  private String printed = "";
  private String wanted = "";

  /** Of what passing tests print, the first output of the last exercise that has any is kept. */
  void passed(String exercise, String output) {
    tests++;
    exercises.add(exercise);
    String heading = "Your code printed, in a test of " + exercise + ":\n";
    if (!output.isEmpty() && !printed.startsWith(heading)) {
      printed = heading + output.indent(2);
    }
  }

  /** Notes an exercise of this stage that was asked for, in case no test belongs to it. */
  void skipped(String exercise, String asked) {
    if (asked.startsWith(exercise.substring(0, exercise.indexOf('.')))) {
      wanted = asked;
    }
  }

  void failed() {
    failed = true;
  }

  boolean hasFailed() {
    return failed;
  }

  @Override
  public void close() {
    if (!failed && tests > 0) {
      System.out.print(printed);
      System.out.println("Passed: " + String.join(", ", exercises) + " (" + tests + " tests)");
    } else if (!failed && !wanted.isEmpty()) {
      System.out.println("Nothing ran: there is no test for exercise " + wanted);
    }
  }
}
