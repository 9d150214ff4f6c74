package ministream.grader.jvm.child;

import java.util.stream.Stream;
import ministream.grader.jvm.protocol.Testing;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.Failure;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Tells the parent of each test as it starts and ends. */
final class TestRelay implements TestExecutionListener {
  private final Parent parent;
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
      CurrentTrial.reset();
      parent.send(new Testing.Started(test.getDisplayName()));
    }
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (result.getThrowable().isPresent()) {
      sawFailure = true;
      Failure failure = Failure.of(result.getThrowable().get());
      parent.send(new Testing.Failed(test.getDisplayName(), failure, parent.printed()));
    } else if (test.isTest()) {
      parent.send(new Testing.Passed(test.getDisplayName(), parent.printed()));
    }
  }
}
