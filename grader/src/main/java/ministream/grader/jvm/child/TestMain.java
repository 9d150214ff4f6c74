package ministream.grader.jvm.child;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ministream.grader.jvm.protocol.Testing;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs the course's tests on a learner's classes. Those come with each request, so that this JVM
 * can start and load JUnit while they are still being compiled.
 */
public final class TestMain {
  private final Parent parent;
  private final Launcher launcher = LauncherFactory.create();
  private final Map<List<String>, URLClassLoader> loaders = new HashMap<>();

  private TestMain(Parent parent) {
    this.parent = parent;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Parent parent = new Parent();
    TestMain main = new TestMain(parent);
    main.launcher.execute(selecting(WarmUp.class));
    parent.serve(main::handle);
  }

  private void handle(Object request) throws ClassNotFoundException, IOException {
    if (request instanceof Testing.Request tests) {
      run(tests);
    } else {
      for (URLClassLoader loader : loaders.values()) {
        loader.close();
      }
      loaders.clear();
    }
  }

  private void run(Testing.Request request) throws ClassNotFoundException {
    System.setProperty("ministream.seed", Long.toString(request.seed()));
    System.setProperty("ministream.rounds", Integer.toString(request.rounds()));
    ClassLoader loader = loaders.computeIfAbsent(request.classPath(), TestMain::loaderOf);
    List<TestPlan> plans = new ArrayList<>();
    for (String name : request.testClasses()) {
      plans.add(launcher.discover(selecting(Class.forName(name, false, loader))));
    }
    parent.send(new Testing.Planned(plans.stream().flatMap(TestRelay::namesIn).toList()));
    TestRelay relay = new TestRelay(parent);
    for (TestPlan plan : plans) {
      if (!relay.sawFailure()) {
        launcher.execute(plan, relay);
      }
    }
    parent.send(new Testing.Done());
  }

  private static LauncherDiscoveryRequest selecting(Class<?> tests) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(DiscoverySelectors.selectClass(tests))
        .configurationParameter("ministream.supervised", "true")
        .configurationParameter("ministream.advanced", "true")
        .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false")
        .build();
  }

  private static URLClassLoader loaderOf(List<String> classPath) {
    URL[] urls = new URL[classPath.size()];
    try {
      for (int i = 0; i < urls.length; i++) {
        urls[i] = Path.of(classPath.get(i)).toUri().toURL();
      }
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(e);
    }
    return new URLClassLoader(urls);
  }
}
