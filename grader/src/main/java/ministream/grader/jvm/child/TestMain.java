package ministream.grader.jvm.child;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ministream.grader.jvm.protocol.Testing;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.Failure;
import ministream.tests.report.Printout;

/**
 * Runs the course's tests on a learner's classes. The classes come with each request, so that this
 * JVM can start while they are still being compiled.
 */
public final class TestMain {
  private final Parent parent;
  private final Map<List<Path>, URLClassLoader> loaders = new HashMap<>();

  private TestMain(Parent parent) {
    this.parent = parent;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Parent parent = new Parent();
    TestMain main = new TestMain(parent);
    parent.serve(main::handle);
  }

  private void handle(Object request) throws IOException, ReflectiveOperationException {
    if (request instanceof Testing.Request tests) {
      run(tests);
    } else {
      for (URLClassLoader loader : loaders.values()) {
        loader.close();
      }
      loaders.clear();
    }
  }

  private void run(Testing.Request request) throws IOException, ReflectiveOperationException {
    System.setProperty("ministream.seed", Long.toString(request.seed()));
    System.setProperty("ministream.rounds", Integer.toString(request.rounds()));
    ClassLoader loader = loaderOf(Parent.readable(request.classPath()));
    Thread.currentThread().setContextClassLoader(loader);
    Map<String, RunnableTest> tests = new LinkedHashMap<>();
    Map<String, String> rules = new LinkedHashMap<>();
    for (String selector : request.tests()) {
      for (RunnableTest test : testsIn(selector, loader)) {
        String name = test.name();
        for (int count = 2; tests.putIfAbsent(name, test) != null; count++) {
          name = test.name() + " (" + count + ")";
        }
        rules.put(name, test.rule());
      }
    }
    parent.send(new Testing.Planned(rules));
    for (String name : tests.keySet()) {
      if (!passes(name, tests.get(name)) && !request.all()) {
        break;
      }
    }
    parent.send(new Testing.Done());
  }

  private static List<? extends RunnableTest> testsIn(String selector, ClassLoader loader)
      throws ReflectiveOperationException {
    return selector.contains("#")
        ? List.of(new JUnitTestMethod(selector))
        : CourseTestMethod.in(loader.loadClass(selector));
  }

  private boolean passes(String name, RunnableTest test) {
    CurrentTrial.reset();
    String whySkipped;
    try {
      whySkipped = test.run();
    } catch (Throwable thrown) {
      parent.exitIfOutOfMemory(thrown);
      parent.send(new Testing.Failed(name, Failure.of(thrown), Printout.take()));
      return false;
    }
    parent.send(new Testing.Passed(name, whySkipped, Printout.take()));
    return true;
  }

  private ClassLoader loaderOf(List<Path> classPath) throws IOException {
    URL[] urls = new URL[classPath.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = classPath.get(i).toUri().toURL();
    }
    return loaders.computeIfAbsent(classPath, absent -> new URLClassLoader(urls));
  }
}
