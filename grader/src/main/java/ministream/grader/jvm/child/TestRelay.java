package ministream.grader.jvm.child;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import ministream.grader.jvm.protocol.Testing;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Tells the parent of each test as it starts and ends. */
final class TestRelay implements TestExecutionListener {
  private static final int MOST_CHARACTERS = 12_000;

  private final Parent parent;
  private final Map<String, String> entries = new HashMap<>();
  private boolean sawFailure;

  TestRelay(Parent parent) {
    this.parent = parent;
  }

  static Stream<String> namesIn(TestPlan plan) {
    return plan.getRoots().stream()
        .flatMap(root -> plan.getDescendants(root).stream())
        .filter(TestIdentifier::isTest)
        .map(TestIdentifier::getDisplayName);
  }

  boolean sawFailure() {
    return sawFailure;
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    if (test.isTest()) {
      entries.clear();
      parent.send(new Testing.Started(test.getDisplayName()));
    }
  }

  @Override
  public void reportingEntryPublished(TestIdentifier test, ReportEntry entry) {
    entries.putAll(entry.getKeyValuePairs());
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    String failure = result.getThrowable().map(TestRelay::describe).orElse("");
    sawFailure |= !failure.isEmpty();
    if (test.isTest() || !failure.isEmpty()) {
      parent.send(
          new Testing.Finished(
              test.getDisplayName(), failure, Map.copyOf(entries), parent.printed()));
    }
  }

  /** The test kit has put an assertion's failure into words already. */
  private static String describe(Throwable thrown) {
    String text =
        thrown instanceof AssertionError && thrown.getMessage() != null ? thrown.getMessage() : "";
    if (text.isBlank()) {
      text = thrown.getClass().getName();
    }
    return text.length() > MOST_CHARACTERS
        ? text.substring(0, MOST_CHARACTERS) + "\n(the rest is left out)"
        : text;
  }
}
