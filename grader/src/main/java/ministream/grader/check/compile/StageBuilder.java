package ministream.grader.check.compile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import ministream.grader.check.compile.Build.Built;
import ministream.grader.check.compile.Build.Cause;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Cleanup;
import ministream.grader.io.Fingerprint;
import ministream.grader.io.MachineFault;
import ministream.grader.jvm.parent.ChildJvm;
import ministream.grader.jvm.parent.ChildStopped;
import ministream.grader.jvm.parent.Deadline;
import ministream.grader.jvm.parent.Role;
import ministream.grader.jvm.protocol.Compiling;
import ministream.tests.rules.Layer;
import ministream.tests.rules.StageRules;
import org.apache.commons.io.file.PathUtils;

/** Builds stages with one compiler, which stays warm. It builds the same sources only once. */
public final class StageBuilder implements AutoCloseable {
  private static final Duration CPU_LIMIT = Duration.ofSeconds(20);
  private static final int MOST_MEGABYTES = 2;
  private static final int MOST_VIOLATIONS = 50;

  private final Course course;
  private final Path builds;
  private boolean rulesLoaded;
  private Optional<ChildJvm> compiler = Optional.empty();

  /** The classes go to folders in {@code builds}, which a later builder may use again. */
  public StageBuilder(Course course, Path builds) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new UncheckedIOException(
          new MachineFault(
              "this Java has no compiler: "
                  + System.getProperty("java.home")
                  + ". de needs a JDK"));
    }
    this.course = course;
    this.builds = builds.toAbsolutePath();
  }

  /** Builds a stage's sources, by path, on the classes of the stages before it. */
  public Build build(
      Stage stage, SortedMap<String, String> sources, List<Path> earlier, Deadline deadline)
      throws IOException {
    Path classes = builds.resolve(Fingerprint.of(course.id(), stage.module(), sources, earlier));
    if (Files.isDirectory(classes)) {
      Files.setLastModifiedTime(classes, FileTime.from(Instant.now()));
      return new Built(classes);
    }
    Path output = Cleanup.newFolder("classes");
    try {
      Optional<Refused> refusal = compile(stage, sources, earlier, output, deadline);
      if (refusal.isEmpty()) {
        refusal = inspect(stage, sources, output, earlier);
      }
      if (refusal.isPresent()) {
        return refusal.get();
      }
      AtomicFile.createFolder(classes, folder -> PathUtils.copyDirectory(output, folder));
      return new Built(classes);
    } finally {
      Cleanup.delete(output);
    }
  }

  /** Starts the compiler, if it is not running, so that it is ready when it is needed. */
  public ChildJvm compiler() throws IOException {
    if (compiler.filter(ChildJvm::isAlive).isEmpty()) {
      close();
      compiler = Optional.of(ChildJvm.start(course, Role.COMPILER, List.of()));
    }
    return compiler.get();
  }

  Optional<Refused> compile(
      Stage stage,
      SortedMap<String, String> sources,
      List<Path> earlier,
      Path output,
      Deadline deadline)
      throws IOException {
    ChildJvm child = compiler();
    child.send(
        new Compiling.Request(
            sources, earlier.stream().map(Path::toString).toList(), output.toString()));
    if (!rulesLoaded) {
      // Loading ArchUnit takes about as long as starting javac, so the two go on together.
      rulesLoaded = true;
      StageRules.load();
    }
    try {
      Compiling.Response response = (Compiling.Response) child.receive(CPU_LIMIT, deadline);
      return Flaws.ofCompiler(stage, sources, response.problems());
    } catch (ChildStopped stopped) {
      return Optional.of(
          switch (stopped.reason()) {
            case DEADLINE ->
                new Refused(Cause.OUT_OF_TIME, "the time limit passed while it was being compiled");
            case CPU_LIMIT, OUT_OF_MEMORY ->
                new Refused(
                    Cause.COMPILE_ERROR, "the compiler ran out of time or memory on this source");
          });
    }
  }

  private Optional<Refused> inspect(
      Stage stage, Map<String, String> sources, Path classes, List<Path> earlier)
      throws IOException {
    if (PathUtils.sizeOfDirectory(classes) > MOST_MEGABYTES << 20) {
      // The checks run in this JVM, which no deadline can stop, so their input must be small.
      return Optional.of(
          new Refused(
              Cause.COMPILE_ERROR,
              "it compiles to more than the limit of " + MOST_MEGABYTES + " MB"));
    }
    List<String> violations = StageRules.violations(Layer.ofModule(stage.module()), classes);
    if (!violations.isEmpty()) {
      return Optional.of(
          new Refused(
              Cause.RULE_VIOLATION,
              violations.stream()
                  .limit(MOST_VIOLATIONS)
                  .map(violation -> Flaws.ofRule(sources, violation))
                  .toList()));
    }
    List<String> missing =
        PublicApi.missing(
            course,
            stage,
            PublicApi.ALWAYS,
            Stream.concat(earlier.stream(), Stream.of(classes)).toList());
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Refused(
                Cause.COMPILE_ERROR,
                missing.stream().map(line -> Flaws.ofMissingApi(sources, line)).toList()));
  }

  @Override
  public void close() throws IOException {
    if (compiler.isPresent()) {
      compiler.get().close();
    }
  }
}
