package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.compile.Build;
import ministream.grader.check.compile.Build.Built;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.check.compile.StageBuilder;
import ministream.grader.check.grading.StageRepair.Repaired;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;
import ministream.grader.io.Fingerprint;
import ministream.grader.jvm.parent.Deadline;

/** Decides, stage by stage, which classes a submission's tests run on. */
final class StagePlanner {
  private final Course course;
  private final StageBuilder builder;
  private final Submission submission;
  private final Settings settings;
  private final Deadline deadline;
  private final Map<List<Object>, Plan> plans = new HashMap<>();
  private final Map<String, Build> builds = new HashMap<>();

  /**
   * How a stage is to be tested.
   *
   * @param classPath its classes after those of the earlier stages, or empty if it is not run
   * @param problem why it is not run, or empty
   * @param sources all that were built, by path
   * @param losses by exercise, the flaws that keep its code from being run
   * @param next what the next stage is built on, or empty if this one blocks it
   */
  record Plan(
      List<Path> classPath,
      Status status,
      String problem,
      Map<String, String> sources,
      Map<String, Refused> losses,
      List<String> notes,
      List<Path> next) {
    static Plan without(Status status, String problem, List<Path> next) {
      return new Plan(List.of(), status, problem, Map.of(), Map.of(), List.of(), next);
    }
  }

  StagePlanner(
      Course course,
      StageBuilder builder,
      Submission submission,
      Settings settings,
      Deadline deadline) {
    this.course = course;
    this.builder = builder;
    this.submission = submission;
    this.settings = settings;
    this.deadline = deadline;
  }

  /** Plans a stage, with these exercises, in it or before it, taken from the reference. */
  Plan plan(Stage stage, Set<String> fromReference) throws IOException {
    Set<String> taken = idsIn(course.upTo(stage), fromReference);
    List<Object> key = List.of(stage.number(), taken);
    if (!plans.containsKey(key)) {
      plans.put(key, newPlan(stage, taken));
    }
    return plans.get(key);
  }

  private static Set<String> idsIn(List<Stage> stages, Set<String> ids) {
    return stages.stream()
        .flatMap(stage -> stage.exercises().stream())
        .map(Exercise::id)
        .filter(ids::contains)
        .collect(Collectors.toSet());
  }

  private Plan newPlan(Stage stage, Set<String> taken) throws IOException {
    List<Path> earlier = List.of();
    Map<String, String> sources = new HashMap<>();
    for (Stage before : course.upTo(stage).subList(0, stage.number() - 1)) {
      Plan plan = plan(before, taken);
      if (plan.next().isEmpty()) {
        String why =
            submission.has(before) ? "cannot be run (" + plan.status().label() + ")" : "is missing";
        return Plan.without(
            Status.FAILED, "blocked by " + before.module() + ", which " + why, List.of());
      }
      earlier = plan.next();
      sources.putAll(plan.sources());
    }
    if (!submission.has(stage)) {
      return missing(stage, earlier);
    }
    Repaired repaired = build(stage, earlier, idsIn(List.of(stage), taken));
    sources.putAll(repaired.sources());
    if (repaired.build() instanceof Refused refused) {
      boolean goesOn = settings.isolate() || settings.marking().repairs();
      return Plan.without(
          Verdict.of(refused.cause()).status(),
          refused.report(),
          goesOn ? standIn(stage, earlier) : List.of());
    }
    List<Path> classPath = with(earlier, ((Built) repaired.build()).classes());
    return new Plan(
        classPath,
        Status.PASSED,
        "",
        sources,
        repaired.losses(),
        repaired.notes(),
        settings.isolate() ? standIn(stage, earlier) : classPath);
  }

  /**
   * On the current supplied files, unless the stage does better just as it was handed in, or
   * completed with the files of the first release.
   */
  private Repaired build(Stage stage, List<Path> earlier, Set<String> taken) throws IOException {
    SortedMap<String, String> own = submission.sources(stage);
    StageRepair.Builder once = sources -> buildOnce(stage, sources, earlier);
    if (!settings.marking().repairs()) {
      return new Repaired(once.build(own), own, Map.of(), List.of());
    }
    SuppliedSources supplied = new SuppliedSources(course, stage);
    SortedMap<String, String> current =
        supplied.completed(supplied.refreshed(own), settings.tracks());
    Repaired best =
        new StageRepair(course, stage, settings.tracks(), submission, current).run(once, taken);
    if (cost(best) > 0) {
      for (var version :
          List.of(own, SuppliedSources.ofFirstRelease(course, stage).completed(own, Set.of()))) {
        Repaired other =
            new StageRepair(course, stage, settings.tracks(), submission, version).run(once, taken);
        if (cost(other) == 0) {
          return other;
        }
        best = cost(other) < cost(best) ? other : best;
      }
    }
    return best;
  }

  /** A lost exercise weighs more than any number of notes. */
  private static long cost(Repaired repaired) {
    return repaired.build() instanceof Refused
        ? Long.MAX_VALUE
        : (long) repaired.losses().size() * Integer.MAX_VALUE + repaired.notes().size();
  }

  /** The builder keeps only what builds, and judging again meets the same flaws. */
  private Build buildOnce(Stage stage, SortedMap<String, String> sources, List<Path> earlier)
      throws IOException {
    String key = Fingerprint.of(sources, earlier);
    if (!builds.containsKey(key)) {
      builds.put(key, builder.build(stage, sources, earlier, deadline));
    }
    return builds.get(key);
  }

  private Plan missing(Stage stage, List<Path> earlier) {
    boolean supplied =
        course.hasSolutions()
            && course.stages().stream().skip(stage.number()).anyMatch(submission::has);
    return Plan.without(
        Status.FAILED,
        supplied
            ? "missing, so it was supplied from the reference, and earns nothing"
            : "missing, so it earns nothing",
        course.hasSolutions() ? with(earlier, course.referenceClasses(stage)) : List.of());
  }

  /** The reference's stage, with the learner's extra classes, which their later stages may use. */
  private List<Path> standIn(Stage stage, List<Path> earlier) throws IOException {
    SortedMap<String, String> reference = course.sources(stage);
    SortedMap<String, String> merged = new TreeMap<>(submission.sources(stage));
    merged.putAll(reference);
    boolean needed = merged.size() > reference.size() && !stage.equals(settings.lastStage());
    return with(
        earlier,
        needed && buildOnce(stage, merged, earlier) instanceof Built built
            ? built.classes()
            : course.referenceClasses(stage));
  }

  private static List<Path> with(List<Path> earlier, Path classes) {
    return Stream.concat(earlier.stream(), Stream.of(classes)).toList();
  }
}
