package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import ministream.grader.check.compile.Build;
import ministream.grader.check.compile.Build.Built;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.check.compile.Chain;
import ministream.grader.check.compile.StageBuilder;
import ministream.grader.check.grading.StageRepair.Repaired;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;
import ministream.grader.jvm.parent.Deadline;
import org.apache.commons.io.function.IOSupplier;

/** Decides, stage by stage, which classes a submission's tests run on. */
final class StagePlanner {
  private final Course course;
  private final StageBuilder builder;
  private final Submission submission;
  private final Settings settings;
  private final Deadline deadline;
  private final Executor building;
  private final Map<Stage, CompletableFuture<Plan>> asHandedIn = new HashMap<>();
  private final Map<Stage, SortedMap<String, String>> versions = new HashMap<>();
  private final Map<List<Object>, Plan> plans = new HashMap<>();
  private final Map<List<Object>, Build> builds = new HashMap<>();

  /**
   * How a stage is to be tested.
   *
   * @param classPath the earlier stages' classes, then its own, or the reference's if it is not run
   * @param problem why it is not run, or empty
   * @param sources the sources of all stages that were built, by path
   * @param losses by exercise, the flaws that keep its code from being run
   */
  record Plan(
      List<Path> classPath,
      Status status,
      String problem,
      Map<String, String> sources,
      Map<String, Refused> losses,
      List<String> notes) {
    boolean runs(Exercise exercise) {
      return problem.isEmpty() && !losses.containsKey(exercise.id());
    }
  }

  /** Starts on every stage, so that later ones are built while earlier ones are tested. */
  StagePlanner(
      Course course,
      StageBuilder builder,
      Executor oneThread,
      Submission submission,
      Settings settings,
      Deadline deadline) {
    this.course = course;
    this.builder = builder;
    this.building = oneThread;
    this.submission = submission;
    this.settings = settings;
    this.deadline = deadline;
    for (Stage stage : course.upTo(settings.lastStage())) {
      asHandedIn.put(stage, start(stage, Replacement.NONE));
    }
  }

  /** A stage in which only the code that cannot be run is replaced. */
  Plan asHandedIn(Stage stage) {
    return asHandedIn.get(stage).join();
  }

  Plan plan(Stage stage, Replacement replacement) {
    return replacement.exercises().isEmpty() || deadline.hasPassed()
        ? asHandedIn(stage)
        : start(stage, replacement).join();
  }

  /** A stage of an earlier release on the supplied files that it came with, if it builds so. */
  Optional<Plan> onItsOwnFiles(Stage stage) {
    Plan forward = asHandedIn(stage);
    SortedMap<String, String> own = submission.sources(stage);
    if (deadline.hasPassed() || forward.sources().entrySet().containsAll(own.entrySet())) {
      return Optional.empty();
    }
    List<Path> earlier = forward.classPath().subList(0, stage.number() - 1);
    IOSupplier<Build> build = () -> buildOnce(stage, own, earlier);
    return CompletableFuture.supplyAsync(build.asSupplier(), building).join() instanceof Built built
        ? Optional.of(
            new Plan(
                Chain.with(earlier, built.classes()), Status.PASSED, "", own, Map.of(), List.of()))
        : Optional.empty();
  }

  private CompletableFuture<Plan> start(Stage stage, Replacement replacement) {
    IOSupplier<Plan> planning = () -> planUpTo(stage, replacement);
    return CompletableFuture.supplyAsync(planning.asSupplier(), building);
  }

  private Plan planUpTo(Stage last, Replacement replacement) throws IOException {
    Plan plan = new Plan(List.of(), Status.PASSED, "", Map.of(), Map.of(), List.of());
    for (Stage stage : course.upTo(last)) {
      boolean replaced =
          (settings.isolate() && !stage.equals(last))
              || replacement.exercises().containsAll(stage.assigned(settings.tracks()));
      List<Object> key =
          List.of(stage.number(), plan.classPath(), replaced, replacement.within(stage));
      if (!plans.containsKey(key)) {
        plans.put(
            key,
            replaced
                ? standIn(stage, plan, Status.PASSED, "")
                : planOn(plan, stage, replacement.within(stage)));
      }
      plan = plans.get(key);
    }
    return plan;
  }

  private Plan planOn(Plan earlier, Stage stage, Replacement replacement) throws IOException {
    if (!submission.has(stage)) {
      boolean needed = course.stages().stream().skip(stage.number()).anyMatch(submission::has);
      return standIn(
          stage,
          earlier,
          Status.FAILED,
          needed
              ? "missing, so it was supplied from the reference, and earns nothing"
              : "missing, so it earns nothing");
    }
    Repaired repaired = build(stage, earlier.classPath(), replacement);
    if (repaired.build() instanceof Refused refused) {
      return standIn(stage, earlier, Verdict.of(refused.cause()).status(), refused.report());
    }
    Map<String, String> sources = new HashMap<>(earlier.sources());
    sources.putAll(repaired.sources());
    return new Plan(
        Chain.with(earlier.classPath(), ((Built) repaired.build()).classes()),
        Status.PASSED,
        "",
        sources,
        repaired.losses(),
        repaired.notes());
  }

  private Repaired build(Stage stage, List<Path> earlier, Replacement taken) throws IOException {
    if (!versions.containsKey(stage)) {
      versions.put(stage, versionOf(stage, earlier));
    }
    return new StageRepair(course, stage, settings.tracks(), submission, versions.get(stage))
        .run(sources -> buildOnce(stage, sources, earlier), taken);
  }

  /** The stage brought forward to today's supplied files, unless it builds only as handed in. */
  private SortedMap<String, String> versionOf(Stage stage, List<Path> earlier) throws IOException {
    SortedMap<String, String> own = submission.sources(stage);
    SortedMap<String, String> forward =
        new SuppliedSources(course, stage).broughtForward(own, settings.tracks());
    return buildOnce(stage, forward, earlier) instanceof Refused
            && buildOnce(stage, own, earlier) instanceof Built
        ? own
        : forward;
  }

  /** Remembers refusals too, which the builder does not. Judging asks for the same build often. */
  private Build buildOnce(Stage stage, SortedMap<String, String> sources, List<Path> earlier)
      throws IOException {
    List<Object> key = List.of(Map.copyOf(sources), earlier);
    if (!builds.containsKey(key)) {
      builds.put(key, builder.build(stage, sources, earlier, deadline));
    }
    return builds.get(key);
  }

  /** The reference's stage, with the learner's extra classes, which their later stages may use. */
  private Plan standIn(Stage stage, Plan earlier, Status status, String problem)
      throws IOException {
    SortedMap<String, String> reference = course.sources(stage);
    SortedMap<String, String> merged = new TreeMap<>(submission.sources(stage));
    merged.putAll(reference);
    boolean needed = merged.size() > reference.size() && !stage.equals(settings.lastStage());
    Path classes =
        needed && buildOnce(stage, merged, earlier.classPath()) instanceof Built built
            ? built.classes()
            : course.referenceClasses(stage);
    return new Plan(
        Chain.with(earlier.classPath(), classes),
        status,
        problem,
        earlier.sources(),
        Map.of(),
        List.of());
  }
}
