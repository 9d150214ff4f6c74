package ministream.grader.jvm.child;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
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
  private final List<Stages> loaders = new ArrayList<>();

  private TestMain(Parent parent) {
    this.parent = parent;
  }

  public static void main(String[] arguments) throws InterruptedException {
    Parent parent = new Parent();
    TestMain main = new TestMain(parent);
    parent.serve(main::handle);
  }

  private void handle(Object request) throws IOException, ReflectiveOperationException {
    if (request instanceof Testing.Request tests) {
      run(tests);
    } else {
      for (Stages loader : loaders) {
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

  /** A later stage joins the loader of its earlier stages, so the test kit is loaded only once. */
  private ClassLoader loaderOf(List<Path> classPath) throws IOException {
    for (Stages loader : loaders) {
      if (loader.extendTo(classPath)) {
        return loader;
      }
    }
    loaders.add(new Stages());
    return loaderOf(classPath);
  }

  private static final class Stages extends URLClassLoader {
    private final List<Path> entries = new ArrayList<>();

    Stages() {
      super(new URL[0]);
    }

    /** Returns false, and adds nothing, unless one class path is the start of the other. */
    boolean extendTo(List<Path> classPath) throws IOException {
      for (int at = 0; at < classPath.size(); at++) {
        if (at == entries.size()) {
          entries.add(classPath.get(at));
          addURL(classPath.get(at).toUri().toURL());
        } else if (!entries.get(at).equals(classPath.get(at))) {
          return false;
        }
      }
      return true;
    }
  }
}
