package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import ministream.grader.fixtures.Project;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary.Failure;

/**
 * Runs the course's tests on a project in this JVM. It compiles only the files that differ from the
 * reference and checks no rules, so it costs a fraction of a grading.
 */
final class DirectRun implements AutoCloseable {
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager FILES =
      COMPILER.getStandardFileManager(null, null, null);
  private static final Launcher LAUNCHER = LauncherFactory.create();
  private static final Map<String, String> REFERENCE = Project.reference().files();

  /** JUnit and AssertJ, without this JVM's own copies of the stages and the kit. */
  private static final ClassLoader LIBRARIES =
      new ClassLoader(DirectRun.class.getClassLoader()) {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
          return name.startsWith("ministream.") ? findClass(name) : super.loadClass(name, resolve);
        }
      };

  private final URLClassLoader loader;

  /** Compiles the project into an empty folder. */
  DirectRun(Project project, Path folder) throws IOException {
    Course course = Project.course();
    List<Path> changed = new ArrayList<>();
    for (Map.Entry<String, String> file : project.files().entrySet()) {
      if (!file.getValue().equals(REFERENCE.get(file.getKey()))) {
        Path source = folder.resolve(Path.of(file.getKey()).getFileName());
        changed.add(Files.writeString(source, file.getValue()));
      }
    }
    List<Path> reference = course.stages().stream().map(course::referenceClasses).toList();
    FILES.setLocationFromPaths(StandardLocation.CLASS_PATH, reference);
    FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
    StringWriter errors = new StringWriter();
    var sources = FILES.getJavaFileObjectsFromPaths(changed);
    assertThat(COMPILER.getTask(errors, FILES, null, List.of("-proc:none"), null, sources).call())
        .as("whether it compiles: %s", errors)
        .isTrue();

    List<URL> classPath =
        new ArrayList<>(List.of(folder.toUri().toURL(), course.file("tests.jar").toUri().toURL()));
    for (Path jar : reference) {
      classPath.add(jar.toUri().toURL());
    }
    loader = new URLClassLoader(classPath.toArray(URL[]::new), LIBRARIES);
  }

  /** The first of an exercise's tests that fails. */
  Optional<Failure> firstFailure(String exercise) throws ClassNotFoundException {
    for (String tests : Project.course().exercise(exercise).tests()) {
      SummaryGeneratingListener listener = new SummaryGeneratingListener();
      LAUNCHER.execute(
          LauncherDiscoveryRequestBuilder.request()
              .selectors(selectClass(loader.loadClass(tests)))
              .enableImplicitConfigurationParameters(false)
              .configurationParameter("ministream.supervised", "true")
              .configurationParameter("ministream.advanced", "true")
              .build(),
          listener);
      assertThat(listener.getSummary().getTestsStartedCount()).as(tests).isPositive();
      if (listener.getSummary().getTotalFailureCount() > 0) {
        return Optional.of(listener.getSummary().getFailures().get(0));
      }
    }
    return Optional.empty();
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
