package ministream.grader.jvm.child;

import static org.junit.platform.commons.support.ReflectionSupport.findMethod;
import static org.junit.platform.commons.support.ReflectionSupport.invokeMethod;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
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
  /** The kit is loaded with the code under test, so its annotation is known here only by name. */
  private static final String RULE = "ministream.tests.kit.Rule";

  private final Parent parent;
  private final Map<String, String> rulesByTest = new LinkedHashMap<>();
  private final Map<String, String> namesById = new HashMap<>();
  private String running = "";
  private boolean runningFailed;
  private boolean anyFailed;

  TestRelay(Parent parent, List<TestPlan> plans) {
    this.parent = parent;
    for (TestPlan plan : plans) {
      plan.getRoots().stream()
          .flatMap(root -> plan.getDescendants(root).stream())
          .filter(node -> node.getSource().orElse(null) instanceof MethodSource)
          .forEach(test -> namesById.computeIfAbsent(test.getUniqueId(), id -> enter(test)));
    }
  }

  /** Gives a test a name, under which its rule is kept. */
  private String enter(TestIdentifier test) {
    String name = test.getDisplayName();
    for (int count = 2; rulesByTest.containsKey(name); count++) {
      name = test.getDisplayName() + " (" + count + ")";
    }
    rulesByTest.put(name, ruleOf(((MethodSource) test.getSource().orElseThrow()).getJavaMethod()));
    return name;
  }

  private static String ruleOf(Method test) {
    return Arrays.stream(test.getAnnotations())
        .filter(mark -> mark.annotationType().getName().equals(RULE))
        .map(mark -> invokeMethod(findMethod(mark.annotationType(), "value").orElseThrow(), mark))
        .map(String.class::cast)
        .findFirst()
        .orElse("");
  }

  Map<String, String> rulesByTest() {
    return rulesByTest;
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
    // A test of the course aborts where it cannot judge a design, which is no fault of the design.
    boolean excused =
        result.getStatus() == TestExecutionResult.Status.ABORTED
            && !rulesByTest.getOrDefault(running, "").isEmpty();
    if (result.getThrowable().isPresent() && !excused) {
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
