package ministream.grader.jvm.child;

import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** An instructor's test, which may use all of JUnit. One that is skipped or aborts has failed. */
final class JUnitTestMethod implements RunnableTest, TestExecutionListener {
  private static final Launcher LAUNCHER = LauncherFactory.openSession().getLauncher();

  private final String selector;
  private final TestPlan plan;
  private boolean finished;
  private Throwable failure;

  /** Finds a method such as {@code a.B#c(int)}. No stage code runs. */
  JUnitTestMethod(String selector) {
    this.selector = selector;
    this.plan =
        LAUNCHER.discover(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectMethod(selector))
                .configurationParameter("ministream.supervised", "true")
                .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false")
                .build());
  }

  @Override
  public String name() {
    return selector.substring(selector.indexOf('#') + 1);
  }

  @Override
  public String rule() {
    return "";
  }

  @Override
  public String run() throws Throwable {
    LAUNCHER.execute(plan, this);
    if (failure != null || !finished) {
      throw failure != null ? failure : new AssertionError("it was skipped");
    }
    return "";
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    finished |= node.getSource().orElse(null) instanceof MethodSource;
    failure = failure != null ? failure : result.getThrowable().orElse(null);
  }
}
