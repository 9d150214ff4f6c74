package ministream.grader.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.commons.support.ReflectionSupport.invokeMethod;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import ministream.grader.fixtures.Project;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.opentest4j.TestAbortedException;

/**
 * Runs the course's tests on a project in this JVM. It compiles only the files that differ from the
 * reference and does not check the rules for stage code, so it costs a fraction of a grading.
 */
final class DirectRun implements AutoCloseable {
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager FILES =
      COMPILER.getStandardFileManager(null, null, null);
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-XDstringConcat=inline", "--limit-modules", "java.base");
  private static final Launcher LAUNCHER = LauncherFactory.create();
  private static final Course COURSE = Project.course();
  private static final Map<String, String> REFERENCE = Project.reference().files();
  private static final List<Path> STAGES =
      COURSE.stages().stream().map(COURSE::referenceClasses).toList();
  private static final Map<String, List<GradedTest>> TESTS = new ConcurrentHashMap<>();

  /** The reference, with JUnit and AssertJ but without this JVM's own stages and kit. */
  static final ClassLoader UNCHANGED = loaderOf(List.of(), DirectRun.class.getClassLoader(), "");

  /** Stage 1 and the kit. Projects that leave stage 1 alone share them, so that they stay warm. */
  private static final String FIRST_STAGE = "ministream\\.(source|tests\\.(kit|report))\\..*";

  private final URLClassLoader loader;

  /** The sources, and the folders with those of their classes that are not the reference's. */
  private final Map<String, String> files;

  private final List<Path> folders = new ArrayList<>();

  /** Compiles the project into an empty folder. */
  DirectRun(Project project, Path folder) throws IOException {
    this(project, folder, REFERENCE, List.of());
  }

  /** The same for a project like this one. Only the files that differ from this are compiled. */
  DirectRun then(Project project, Path folder) throws IOException {
    return differing(project, files).size() < differing(project, REFERENCE).size()
        ? new DirectRun(project, folder, files, folders)
        : new DirectRun(project, folder);
  }

  private static List<String> differing(Project project, Map<String, String> others) {
    Map<String, String> own = project.files();
    return own.keySet().stream().filter(path -> !own.get(path).equals(others.get(path))).toList();
  }

  private DirectRun(Project project, Path folder, Map<String, String> compiled, List<Path> classes)
      throws IOException {
    files = Map.copyOf(project.files());
    folders.add(folder);
    folders.addAll(classes);
    List<Path> changed = new ArrayList<>();
    for (String path : differing(project, compiled)) {
      changed.add(Files.writeString(folder.resolve(Path.of(path).getFileName()), files.get(path)));
    }
    String firstStage = COURSE.stages().get(0).module();
    boolean changesFirstStage =
        differing(project, REFERENCE).stream().anyMatch(path -> path.startsWith(firstStage));
    FILES.setLocationFromPaths(
        StandardLocation.CLASS_PATH, Stream.concat(classes.stream(), STAGES.stream()).toList());
    FILES.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    FILES.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
    StringWriter errors = new StringWriter();
    var sources = FILES.getJavaFileObjectsFromPaths(changed);
    assertThat(
            changed.isEmpty()
                || COMPILER.getTask(errors, FILES, null, OPTIONS, null, sources).call())
        .as("whether it compiles: %s", errors)
        .isTrue();
    loader = loaderOf(folders, UNCHANGED, changesFirstStage ? "" : FIRST_STAGE);
  }

  /** Loads the course's classes anew, these folders first, unless their names match a pattern. */
  private static URLClassLoader loaderOf(List<Path> first, ClassLoader parent, String shared) {
    List<Path> paths = new ArrayList<>(first);
    paths.add(COURSE.file("tests.jar"));
    paths.addAll(STAGES);
    Pattern sharedNames = Pattern.compile(shared);
    ClassLoader filtered =
        new ClassLoader(parent) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return name.startsWith("ministream.") && !sharedNames.matcher(name).matches()
                ? findClass(name)
                : super.loadClass(name, resolve);
          }
        };
    return new URLClassLoader(paths.stream().map(DirectRun::urlOf).toArray(URL[]::new), filtered);
  }

  private static URL urlOf(Path path) {
    try {
      return path.toUri().toURL();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An exercise's tests, in the order that they run. */
  static List<GradedTest> testsOf(Exercise exercise) {
    return TESTS.computeIfAbsent(
        exercise.id(), id -> exercise.tests().stream().flatMap(DirectRun::testsIn).toList());
  }

  private static Stream<GradedTest> testsIn(String className) {
    TestPlan plan =
        LAUNCHER.discover(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(selectClass(UNCHANGED, className))
                .enableImplicitConfigurationParameters(false)
                .build());
    return plan.getRoots().stream()
        .flatMap(engine -> plan.getChildren(engine).stream())
        .flatMap(testClass -> plan.getChildren(testClass).stream())
        .map(DirectRun::described);
  }

  private static GradedTest described(TestIdentifier test) {
    MethodSource source = (MethodSource) test.getSource().orElseThrow();
    String rule =
        Arrays.stream(source.getJavaMethod().getAnnotations())
            .filter(mark -> mark.annotationType().getName().equals("ministream.tests.kit.Rule"))
            .map(DirectRun::valueOf)
            .findFirst()
            .orElse("");
    return new GradedTest(
        source.getClassName(), source.getMethodName(), test.getDisplayName(), rule);
  }

  private static String valueOf(Annotation annotation) {
    return (String) call(annotation.annotationType(), "value", annotation);
  }

  /** Calls a public method of a class that another loader has loaded. */
  private static Object call(Class<?> type, String name, Object target, Object... arguments) {
    return invokeMethod(
        Arrays.stream(type.getMethods())
            .filter(method -> method.getName().equals(name))
            .findFirst()
            .orElseThrow(),
        target,
        arguments);
  }

  /** What a learner would read for the first of these tests that fails. */
  Optional<String> firstFailure(List<GradedTest> tests) throws ReflectiveOperationException {
    for (GradedTest test : tests) {
      Optional<String> failure = failureOf(test);
      if (failure.isPresent()) {
        return Optional.of(test + "\n" + failure.get());
      }
    }
    return Optional.empty();
  }

  /** Runs a test, and gives what a learner would read if it fails. */
  Optional<String> failureOf(GradedTest test) throws ReflectiveOperationException {
    // Starting JUnit would cost more than most tests do, and none of them needs it.
    Constructor<?> constructor = loader.loadClass(test.className()).getDeclaredConstructor();
    Method method = constructor.getDeclaringClass().getDeclaredMethod(test.method());
    AccessibleObject.setAccessible(new AccessibleObject[] {constructor, method}, true);
    call(loader.loadClass("ministream.tests.report.CurrentTrial"), "reset", null);
    PrintStream standardError = System.err; // The tests' jobs report late events there.
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    try {
      method.invoke(constructor.newInstance());
      return Optional.empty();
    } catch (InvocationTargetException e) {
      Class<?> type = loader.loadClass("ministream.tests.report.Failure");
      return e.getCause() instanceof TestAbortedException
          ? Optional.empty()
          : Optional.of((String) call(type, "details", call(type, "of", null, e.getCause())));
    } finally {
      System.setErr(standardError);
    }
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
