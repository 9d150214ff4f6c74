package ministream.grader.jvm.child;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ministream.grader.jvm.protocol.Testing;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.Failure;
import ministream.tests.report.Printout;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Tells the parent of each test as it starts and ends. A test is a method, with all its invocations
 * if it is parameterized, and has a name that no other test of the request has.
 */
final class TestRelay implements TestExecutionListener {
  private final Parent parent;
  private final Map<String, String> namesById = new LinkedHashMap<>();
  private String running = "";
  private boolean runningFailed;
  private boolean anyFailed;

  TestRelay(Parent parent, List<TestPlan> plans) {
    this.parent = parent;
    for (TestPlan plan : plans) {
      plan.getRoots().stream()
          .flatMap(root -> plan.getDescendants(root).stream())
          .filter(node -> node.getSource().orElse(null) instanceof MethodSource)
          .forEach(test -> namesById.computeIfAbsent(test.getUniqueId(), id -> unusedName(test)));
    }
  }

  private String unusedName(TestIdentifier test) {
    String name = test.getDisplayName();
    for (int count = 2; namesById.containsValue(name); count++) {
      name = test.getDisplayName() + " (" + count + ")";
    }
    return name;
  }

  List<String> names() {
    return List.copyOf(namesById.values());
  }

  boolean anyFailed() {
    return anyFailed;
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    if (namesById.containsKey(node.getUniqueId())) {
      running = namesById.get(node.getUniqueId());
      runningFailed = false;
      CurrentTrial.reset();
      parent.send(new Testing.Started(running));
    }
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    if (result.getThrowable().isPresent()) {
      Throwable thrown = result.getThrowable().get();
      parent.exitIfOutOfMemory(thrown);
      runningFailed = true;
      anyFailed = true;
      parent.send(
          new Testing.Failed(
              running.isEmpty() ? node.getDisplayName() : running,
              Failure.of(thrown),
              Printout.take()));
    }
    if (namesById.containsKey(node.getUniqueId())) {
      if (!runningFailed) {
        parent.send(new Testing.Passed(running, Printout.take()));
      }
      running = "";
    }
  }
}
