package ministream.grader.check.grading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.compile.Build;
import ministream.grader.check.compile.Build.Flaw;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.Fences.Fence;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;
import ministream.tests.report.ExerciseIds;
import org.apache.commons.io.function.IOFunction;

/**
 * Makes one version of a stage's sources build, a flaw at a time. The exercise that holds a flaw is
 * lost, and the reference's code takes its place so that the others can be graded.
 */
final class StageRepair {
  private static final Pattern MISSING_SYMBOL = Pattern.compile("symbol: +\\w+ (\\w+)");

  private final Course course;
  private final Submission submission;
  private final SortedMap<String, String> reference;
  private final SuppliedSources supplied;
  private final Map<String, String> handedIn;
  private final Set<String> taken = new TreeSet<>();
  private final Set<String> unfit = new HashSet<>();
  private final Map<String, Refused> dropped = new TreeMap<>();
  private final Map<String, Refused> losses = new TreeMap<>(ExerciseIds.ORDER);
  private final List<String> notes = new ArrayList<>();
  private SortedMap<String, String> sources;

  /**
   * The outcome of a repair.
   *
   * @param sources the sources that were built last
   * @param losses the flaws by the ids of the exercises that they cost
   * @param notes the files that were left out or replaced at no cost
   */
  record Repaired(
      Build build, Map<String, String> sources, Map<String, Refused> losses, List<String> notes) {}

  StageRepair(
      Course course,
      Stage stage,
      Set<String> tracks,
      Submission submission,
      SortedMap<String, String> sources) {
    this.course = course;
    this.submission = submission;
    this.reference = course.sources(stage);
    // The solutions of unassigned exercises are left out, so that no submission can call them.
    List<String> assigned = stage.assigned(tracks).stream().map(Exercise::id).toList();
    reference.replaceAll((path, source) -> Fences.emptied(source, id -> !assigned.contains(id)));
    this.supplied = new SuppliedSources(course, stage);
    this.handedIn = submission.sources(stage);
    this.sources = new TreeMap<>(sources);
  }

  /**
   * Removes flaws until the stage builds. If it never builds, the result is the first refusal.
   *
   * @param replacement the exercises that are taken from the reference before the first build
   */
  Repaired run(IOFunction<SortedMap<String, String>, Build> builder, Replacement replacement)
      throws IOException {
    taken.addAll(replacement.ids());
    if (replacement.wholeFiles()) {
      replaceSpentFiles();
    }
    take(Set.of());
    Build build = builder.apply(sources);
    List<String> unneeded =
        build instanceof Refused
            ? StrayFiles.in(course, submission).stream().filter(sources.keySet()::contains).toList()
            : List.of();
    if (!unneeded.isEmpty()) {
      sources.keySet().removeAll(unneeded);
      Stream<String> names = unneeded.stream().map(path -> JavaSource.classAt(path) + ".java");
      notes.add("left out, as nothing needs it: " + names.collect(Collectors.joining(", ")));
      build = builder.apply(sources);
    }
    Repaired first = new Repaired(build, Map.of(), Map.of(), List.of());
    while (build instanceof Refused refused) {
      Map<String, String> before = Map.copyOf(sources);
      refused.flaws().stream()
          .filter(flaw -> sources.containsKey(flaw.path()))
          .findFirst()
          .ifPresent(flaw -> remove(flaw, refused));
      if (sources.equals(before)) {
        return first;
      }
      build = builder.apply(sources);
    }
    dropped.forEach((path, why) -> notes.add("left out " + summary(why)));
    return new Repaired(build, sources, losses, notes);
  }

  private void remove(Flaw flaw, Refused refused) {
    String path = flaw.path();
    Optional<String> exercise = exerciseBehind(flaw);
    Refused cause = causeOf(flaw, refused);
    if (!reference.containsKey(path)) {
      // The learner added this file. Code that uses it fails next, and is charged with this flaw.
      sources.remove(path);
      dropped.put(path, cause);
    } else if (exercise.isPresent() && !taken.contains(exercise.get())) {
      losses.put(exercise.get(), cause);
      take(Set.of(exercise.get()));
    } else if (!(exercise.isPresent() ? makeRoomForReference(path) : dropHelperOfTakenCode(flaw))) {
      fileBehind(flaw).ifPresent(file -> replace(file, cause));
    }
  }

  /**
   * Called when the reference's code does not compile in this file. It replaces the spent files. If
   * there are none, the file's taken exercises are left unwritten.
   */
  private boolean makeRoomForReference(String path) {
    boolean changed =
        replaceSpentFiles() || (!taken.containsAll(exercisesIn(path)) && unfit.add(path));
    take(Set.of());
    return changed;
  }

  /**
   * Replaces the spent files with the reference's, and returns whether there were any. A file is
   * spent if the learner rewrote it and all its exercises are taken from the reference.
   */
  private boolean replaceSpentFiles() {
    List<String> spent =
        rewritten()
            .filter(file -> !exercisesIn(file).isEmpty() && taken.containsAll(exercisesIn(file)))
            .toList();
    spent.forEach(file -> sources.put(file, reference.get(file)));
    return !spent.isEmpty();
  }

  /**
   * A learner's helper outside the fences may call code of a replaced exercise, and so no longer
   * compile. The helper is then dropped, by moving the file's other exercises into the course's
   * file.
   */
  private boolean dropHelperOfTakenCode(Flaw flaw) {
    Matcher missing = MISSING_SYMBOL.matcher(flaw.message());
    String path = flaw.path();
    if (!missing.find()
        || !supplied.isRewritten(path, sources.get(path))
        || Fences.in(sources.get(path)).size() != Fences.in(reference.get(path)).size()
        || handedIn.values().stream()
            .noneMatch(source -> namesInTakenCode(source).contains(missing.group(1)))) {
      return false;
    }
    return Fences.spliced(sources.get(path), reference.get(path), id -> !taken.contains(id))
        .map(moved -> sources.put(path, moved))
        .isPresent();
  }

  private Set<String> namesInTakenCode(String source) {
    return JavaSource.namesIn(
        Fences.in(source).stream()
            .filter(fence -> taken.contains(fence.exercise()))
            .map(fence -> fence.bodyIn(source))
            .collect(Collectors.joining()));
  }

  private Stream<String> rewritten() {
    return sources.keySet().stream()
        .filter(
            path -> reference.containsKey(path) && supplied.isRewritten(path, sources.get(path)));
  }

  private Optional<String> exerciseBehind(Flaw flaw) {
    return Places.fenceBehind(sources.get(flaw.path()), flaw.line())
        .map(Fence::exercise)
        .filter(exercisesIn(flaw.path())::contains);
  }

  /** The file to blame for an error outside the fences. The likeliest candidates come first. */
  private Optional<String> fileBehind(Flaw flaw) {
    List<String> rewritten = rewritten().toList();
    return Stream.of(
            rewritten.stream().filter(flaw.path()::equals),
            rewritten.stream()
                .filter(
                    path -> JavaSource.namesIn(flaw.message()).contains(JavaSource.classAt(path))),
            Stream.of(flaw.path()).filter(path -> !sources.get(path).equals(reference.get(path))),
            rewritten.stream())
        .flatMap(paths -> paths)
        .findFirst();
  }

  /** The flaws in the same file and exercise. If a dropped file is the cause, that file's flaws. */
  private Refused causeOf(Flaw flaw, Refused refused) {
    Set<String> named = JavaSource.namesIn(flaw.message());
    Optional<String> exercise = exerciseBehind(flaw);
    List<Flaw> alike =
        refused.flaws().stream()
            .filter(
                other -> other.path().equals(flaw.path()) && exerciseBehind(other).equals(exercise))
            .map(other -> new Flaw(other.path(), other.line(), worded(other, exercise)))
            .toList();
    return dropped.keySet().stream()
        .filter(path -> named.contains(JavaSource.classAt(path)))
        .findFirst()
        .map(dropped::get)
        .orElse(new Refused(refused.cause(), alike));
  }

  /** The message for the student. It leaves out a quoted line of the reference's code. */
  private String worded(Flaw flaw, Optional<String> exercise) {
    String message =
        exercise.filter(taken::contains).isPresent()
            ? flaw.message().lines().findFirst().orElse("")
            : flaw.message();
    return Places.renumbered(message, sources, handedIn);
  }

  private void replace(String path, Refused cause) {
    Set<String> lost = exercisesIn(path);
    if (lost.isEmpty()) {
      notes.add("the course's own file was used for " + summary(cause));
    }
    lost.stream()
        .filter(exercise -> !taken.contains(exercise))
        .forEach(exercise -> losses.put(exercise, cause));
    sources.put(path, reference.get(path));
    unfit.remove(path);
    take(lost);
    complete();
  }

  /** Gives exercises the reference's code. In a file where that does not fit, they get a TODO. */
  private void take(Set<String> exercises) {
    taken.addAll(exercises);
    for (String path : List.copyOf(sources.keySet())) {
      String source = sources.get(path);
      String solution = reference.get(path);
      if (!Collections.disjoint(exercisesIn(path), taken) && !source.equals(solution)) {
        boolean allTaken = taken.containsAll(exercisesIn(path));
        String emptied = Fences.starter(source, taken::contains);
        sources.put(
            path,
            unfit.contains(path) && !allTaken
                ? emptied
                : Fences.spliced(solution, emptied, taken::contains)
                    .orElse(allTaken ? solution : source));
      }
    }
    if (!taken.isEmpty()) {
      complete();
    }
  }

  /** Adds the files that the reference's code needs and that the learner did not hand in. */
  private void complete() {
    int before = sources.size();
    sources = supplied.withMissing(sources, path -> false);
    if (sources.size() > before) {
      take(Set.of());
    }
  }

  private Set<String> exercisesIn(String path) {
    return Fences.in(reference.getOrDefault(path, "")).stream()
        .map(Fence::exercise)
        .collect(Collectors.toSet());
  }

  /** The first line of the first flaw, without the file's folders. */
  static String summary(Refused refused) {
    return refused.report().lines().findFirst().orElse("").replaceFirst("^\\S+/", "");
  }
}
