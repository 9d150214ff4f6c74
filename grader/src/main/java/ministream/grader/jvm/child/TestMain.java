package ministream.grader.jvm.child;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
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
  private final Launcher launcher = LauncherFactory.openSession().getLauncher();
  private final Map<List<Path>, URLClassLoader> loaders = new HashMap<>();

  private TestMain(Parent parent) {
    this.parent = parent;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Parent parent = new Parent();
    TestMain main = new TestMain(parent);
    main.launcher.execute(selecting(WarmUp.class.getName(), false));
    parent.serve(main::handle);
  }

  private void handle(Object request) throws IOException {
    if (request instanceof Testing.Request tests) {
      run(tests);
    } else {
      for (URLClassLoader loader : loaders.values()) {
        loader.close();
      }
      loaders.clear();
    }
  }

  private void run(Testing.Request request) throws IOException {
    System.setProperty("ministream.seed", Long.toString(request.seed()));
    System.setProperty("ministream.rounds", Integer.toString(request.rounds()));
    Thread.currentThread().setContextClassLoader(loaderOf(Parent.readable(request.classPath())));
    List<TestPlan> plans =
        request.tests().stream()
            .map(name -> launcher.discover(selecting(name, request.all())))
            .toList();
    TestRelay relay = new TestRelay(parent, plans);
    parent.send(new Testing.Planned(relay.rulesByTest()));
    for (TestPlan plan : plans) {
      if (request.all() || !relay.anyFailed()) {
        launcher.execute(plan, relay);
      }
    }
    parent.send(new Testing.Done());
  }

  private static LauncherDiscoveryRequest selecting(String name, boolean all) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(
            name.contains("#")
                ? DiscoverySelectors.selectMethod(name)
                : DiscoverySelectors.selectClass(name))
        .configurationParameter("ministream.supervised", "true")
        .configurationParameter("ministream.advanced", "true")
        .configurationParameter("ministream.allTests", Boolean.toString(all))
        .configurationParameter("junit.platform.stacktrace.pruning.enabled", "false")
        .build();
  }

  private ClassLoader loaderOf(List<Path> classPath) throws IOException {
    URL[] urls = new URL[classPath.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = classPath.get(i).toUri().toURL();
    }
    return loaders.computeIfAbsent(classPath, absent -> new URLClassLoader(urls));
  }
}
