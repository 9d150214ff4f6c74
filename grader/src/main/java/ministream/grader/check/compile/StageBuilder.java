package ministream.grader.check.compile;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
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
import ministream.grader.jvm.parent.IdleChildren;
import ministream.grader.jvm.parent.Role;
import ministream.grader.jvm.protocol.Compiling;
import ministream.grader.jvm.protocol.Compiling.Problem;
import ministream.tests.rules.Layer;
import ministream.tests.rules.StageRules;
import org.apache.commons.io.file.PathUtils;

/**
 * Builds stages. Its compilers stay warm. It builds the same sources only once, and otherwise
 * compiles and checks only what differs from a baseline.
 */
public final class StageBuilder {
  private static final Duration CPU_LIMIT = Duration.ofSeconds(20);
  private static final int MOST_MEGABYTES = 2;
  private static final int MOST_VIOLATIONS = 50;
  private static final IdleChildren COMPILERS = new IdleChildren(Role.COMPILER);

  private static boolean rulesLoaded;

  private final Course course;
  private final Path builds;
  private final Start start;

  /** What a build starts from. */
  public enum Start {
    NOTHING,
    /** The reference's classes. No submission's build then depends on another submission. */
    REFERENCE,
    /** The stage's last good build if there is one, for one learner's attempts. */
    LAST_BUILD
  }

  public StageBuilder(Course course, Path builds) {
    this(course, builds, Start.REFERENCE);
  }

  /** The classes go to folders in {@code builds}, which a later builder may use again. */
  public StageBuilder(Course course, Path builds, Start start) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new UncheckedIOException(
          new MachineFault(
              "this Java has no compiler: "
                  + System.getProperty("java.home")
                  + ". de needs a JDK"));
    }
    this.course = course;
    this.builds = builds.toAbsolutePath();
    this.start = start;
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
      if (make(stage, sources, earlier, output, deadline) instanceof Refused refused) {
        return refused;
      }
      AtomicFile.createFolder(classes, folder -> PathUtils.copyDirectory(output, folder));
      if (start == Start.LAST_BUILD) {
        Baseline.of(sources, earlier, classes).write(lastBuildOf(stage));
      }
      return new Built(classes);
    } finally {
      Cleanup.delete(output);
    }
  }

  private Build make(
      Stage stage,
      SortedMap<String, String> sources,
      List<Path> earlier,
      Path output,
      Deadline deadline)
      throws IOException {
    Optional<Baseline> baseline = baselineOf(stage);
    Path compiled = Cleanup.newFolder("compiled");
    try {
      Increment.Javac javac =
          (some, classPath, folder) -> errors(some, classPath, folder, deadline).isEmpty();
      Optional<Path> unchecked =
          baseline.isEmpty()
              ? Optional.empty()
              : new Increment(baseline.get(), sources, earlier).build(javac, output, compiled);
      if (unchecked.isPresent()) {
        return inspect(stage, sources, output, unchecked.get(), earlier);
      }
    } catch (ChildStopped stopped) {
      return Flaws.ofStoppedCompiler(stopped);
    } finally {
      Cleanup.delete(compiled);
    }
    PathUtils.cleanDirectory(output);
    Build clean = compile(stage, sources, earlier, output, deadline);
    return clean instanceof Refused ? clean : inspect(stage, sources, output, output, earlier);
  }

  private Optional<Baseline> baselineOf(Stage stage) throws IOException {
    Optional<Baseline> last =
        start == Start.LAST_BUILD ? Baseline.read(lastBuildOf(stage)) : Optional.empty();
    return last.isPresent() || start == Start.NOTHING ? last : Baseline.ofReference(course, stage);
  }

  private Path lastBuildOf(Stage stage) {
    return builds.resolve("last-" + stage.module());
  }

  /** Loads ArchUnit ahead of the first real check, by checking a sample class. */
  private static synchronized void loadRules() throws IOException {
    if (!rulesLoaded) {
      rulesLoaded = true;
      Path folder = Cleanup.newFolder("rules");
      try (InputStream sample = Layer.class.getResourceAsStream("Layer.class")) {
        Files.copy(sample, folder.resolve("Layer.class"));
      }
      var unused = StageRules.violations(Layer.SOURCES, folder);
    }
  }

  /** Starts a compiler, unless one is waiting. */
  public static void prepare(Course course) throws IOException {
    COMPILERS.prepare(course);
  }

  /**
   * Says why a workspace's tests would not compile on these stages, if they would not. It checks no
   * rule, because nothing is run.
   */
  public static Optional<String> objectionTo(
      Course course, Map<Stage, SortedMap<String, String>> stages, Set<String> tracks)
      throws IOException {
    StageBuilder builder = new StageBuilder(course, Cleanup.newFolder("builds"));
    return Chain.of(
            List.copyOf(stages.keySet()),
            (stage, earlier) -> builder.tryOut(stage, stages.get(stage), earlier, tracks))
        .refusal()
        .map(Refused::report);
  }

  private Build tryOut(
      Stage stage, SortedMap<String, String> sources, List<Path> earlier, Set<String> tracks)
      throws IOException {
    Path output = Cleanup.newFolder("classes");
    Build build = compile(stage, sources, earlier, output, Deadline.none());
    if (build instanceof Refused) {
      return build;
    }
    List<String> sections = new ArrayList<>(List.of(PublicApi.ALWAYS, PublicApi.SUPPLIED));
    stage.assigned(tracks).forEach(exercise -> sections.add(exercise.id()));
    // A workspace has neither the classes nor the tests of a track that it has not chosen.
    return PublicApi.missing(course, stage, sections, Chain.with(earlier, output)).stream()
        .filter(line -> stage.includes(stage.inModule(PublicApi.sourceOf(line)), tracks))
        .findFirst()
        .<Build>map(line -> new Refused(Cause.COMPILE_ERROR, "the course's tests need " + line))
        .orElse(build);
  }

  Build compile(
      Stage stage,
      SortedMap<String, String> sources,
      List<Path> earlier,
      Path output,
      Deadline deadline)
      throws IOException {
    try {
      List<Problem> errors = errors(sources, earlier, output, deadline);
      return errors.isEmpty() ? new Built(output) : Flaws.ofCompiler(stage, sources, errors);
    } catch (ChildStopped stopped) {
      return Flaws.ofStoppedCompiler(stopped);
    }
  }

  private List<Problem> errors(
      Map<String, String> sources, List<Path> classPath, Path output, Deadline deadline)
      throws IOException, ChildStopped {
    ChildJvm child = COMPILERS.take(course);
    child.send(
        new Compiling.Request(
            sources, classPath.stream().map(Path::toString).toList(), output.toString()));
    loadRules(); // ArchUnit loads here while the child is compiling.
    var response = (Compiling.Response) child.receive(CPU_LIMIT, deadline);
    COMPILERS.keep(child);
    return response.problems();
  }

  /**
   * Checks a stage's classes.
   *
   * @param unchecked the classes that have not yet been checked against the rules
   */
  private Build inspect(
      Stage stage, Map<String, String> sources, Path classes, Path unchecked, List<Path> earlier)
      throws IOException {
    if (PathUtils.sizeOfDirectory(classes) > MOST_MEGABYTES << 20) {
      // The checks run in this JVM, which no deadline can stop, so their input must be small.
      return new Refused(
          Cause.COMPILE_ERROR, "it compiles to more than the limit of " + MOST_MEGABYTES + " MB");
    }
    boolean allKnown = !unchecked.equals(classes) && PathUtils.isEmptyDirectory(unchecked);
    List<String> violations =
        allKnown ? List.of() : StageRules.violations(Layer.ofModule(stage.module()), unchecked);
    if (!violations.isEmpty()) {
      return new Refused(
          Cause.RULE_VIOLATION,
          violations.stream()
              .limit(MOST_VIOLATIONS)
              .map(violation -> Flaws.ofRule(sources, violation))
              .toList());
    }
    List<String> missing =
        PublicApi.missing(course, stage, List.of(PublicApi.ALWAYS), Chain.with(earlier, classes));
    return missing.isEmpty()
        ? new Built(classes)
        : new Refused(
            Cause.COMPILE_ERROR,
            missing.stream().map(line -> Flaws.ofMissingApi(sources, line)).toList());
  }
}
