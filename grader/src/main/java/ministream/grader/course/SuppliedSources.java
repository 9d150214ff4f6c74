package ministream.grader.course;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.tests.report.ExerciseIds;

/**
 * Brings a learner's sources of one stage, from any release, forward to this version of the course.
 * {@code de start}, {@code de update}, add-ons and {@code de grade} all do so. Each of them then
 * compiles the result once, and takes the stage as it was if that fails.
 */
public final class SuppliedSources {
  private static final Pattern EXERCISE = Pattern.compile("exercise (" + ExerciseIds.PATTERN + ")");

  /** A file of more characters is left as it is, since moving its comments could take minutes. */
  private static final int LONGEST = 200_000;

  private final Stage stage;
  private final SortedMap<String, String> current;
  private final Course course;

  public SuppliedSources(Course course, Stage stage) {
    this.stage = stage;
    this.current = course.sources(stage);
    this.course = course;
  }

  /**
   * The sources with the learner's code, added members and comments moved from each known skeleton
   * into today's starter, and with the missing files of these tracks. A file that the learner
   * changed in other ways, or added, stays as it is. A released file that the course has given up
   * is dropped.
   */
  public SortedMap<String, String> broughtForward(Map<String, String> sources, Set<String> tracks) {
    SortedMap<String, String> forward = new TreeMap<>();
    sources.forEach(
        (path, source) -> {
          if (current.containsKey(path) || hasOwnCode(path, source)) {
            forward.put(path, broughtForward(path, source));
          }
        });
    return completed(forward, tracks);
  }

  /** Brings one file forward. */
  public String broughtForward(String path, String source) {
    String today = current.get(path);
    if (today == null || today.equals(source) || source.length() > LONGEST) {
      return source;
    }
    String named = withTodaysExercises(path, source);
    Skeleton own = Skeleton.of(named);
    Set<String> courses = partsOfTheCourse(path);
    Set<String> supplied = own.parts();
    supplied.retainAll(courses);
    Skeleton todays = versionsOf(path).reduce((older, newer) -> newer).orElseThrow();
    boolean isCurrent =
        own.code().containsAll(todays.code()) && todays.parts().containsAll(supplied);
    if (isCurrent
        || versionsOf(path).noneMatch(version -> own.code().containsAll(version.code()))) {
      return named;
    }
    return Fences.spliced(named, starter(path), any -> true)
        .map(moved -> Skeleton.withAdditionsOf(named, courses, moved))
        .orElse(named);
  }

  /** An exercise may have been split since, as 4.9 was into 4.9a to 4.9c. */
  public String withTodaysExercises(String path, String source) {
    String today = current.get(path);
    if (today == null || today.equals(source)) {
      return source;
    }
    List<String> ids = Fences.in(today).stream().map(Fences.Fence::exercise).distinct().toList();
    return EXERCISE
        .matcher(source)
        .replaceAll(
            old ->
                ids.size() == 1 && ids.get(0).matches(Pattern.quote(old.group(1)) + "[a-z]")
                    ? "exercise " + ids.get(0)
                    : "$0");
  }

  /** Whether a file's code outside its fences differs from this course and from every release. */
  public boolean isRewritten(String path, String source) {
    if (source.equals(current.get(path))) {
      return false;
    }
    Set<String> code = Skeleton.of(source).code();
    return versionsOf(path).noneMatch(version -> version.code().equals(code));
  }

  /** Whether a file's fences hold the solution of this course or of a release. */
  public boolean isSolution(String path, String source) {
    String solution = Skeleton.of(source).solution();
    return versionsOf(path).anyMatch(version -> version.solution().equals(solution));
  }

  private Stream<Skeleton> versionsOf(String path) {
    return course.skeletonsOf(stage, path).stream();
  }

  private Set<String> partsOfTheCourse(String path) {
    return versionsOf(path)
        .flatMap(version -> version.parts().stream())
        .collect(Collectors.toSet());
  }

  /**
   * The place of each source, by its path. If a class lies in two folders, the version that the
   * learner edited counts. If neither is edited, today's version counts.
   *
   * @param files a project's files by their places
   */
  public SortedMap<String, String> placesAmong(Map<String, String> files) {
    SortedMap<String, String> places = new TreeMap<>();
    for (String place : new TreeSet<>(files.keySet())) {
      stage
          .pathAt(place)
          .ifPresent(
              path -> {
                Comparator<String> order =
                    Comparator.comparing((String at) -> isOwn(path, files.get(at)))
                        .thenComparing(at -> files.get(at).equals(current.get(path)));
                places.merge(path, place, BinaryOperator.maxBy(order));
              });
    }
    return places;
  }

  /** Whether a source has code or a comment of the learner's in it. */
  public boolean isOwn(String path, String source) {
    return hasOwnCode(path, source)
        || (!source.equals(current.get(path))
            && !partsOfTheCourse(path).containsAll(Skeleton.of(source).comments()));
  }

  private boolean hasOwnCode(String path, String source) {
    return !Fences.isUnwritten(source) || isRewritten(path, source);
  }

  /** The sources with the missing public classes of these tracks, and what the code then names. */
  public SortedMap<String, String> completed(Map<String, String> sources, Set<String> tracks) {
    return withMissing(
        sources,
        path ->
            stage.includes(stage.inModule(path), tracks)
                && current.get(path).contains("\npublic "));
  }

  /**
   * Adds the starter of each missing file that is wanted or that the code names. Other missing
   * files stay missing, since the learner may have done without them.
   */
  public SortedMap<String, String> withMissing(
      Map<String, String> sources, Predicate<String> wanted) {
    SortedMap<String, String> all = new TreeMap<>(sources);
    List<String> missing =
        current.keySet().stream()
            .filter(path -> !sources.containsKey(path))
            .map(JavaSource::classAt)
            .toList();
    Set<String> named = new HashSet<>();
    Set<String> declared = new HashSet<>();
    List<String> added = List.copyOf(sources.keySet());
    do {
      for (String path : added) {
        String source = all.computeIfAbsent(path, this::starter);
        if (missing.stream().anyMatch(source::contains)) { // Reading every file costs too much.
          named.addAll(JavaSource.needsOf(source));
        }
        if (!current.containsKey(path)) { // It may be a file of the course under another name.
          declared.addAll(JavaSource.typesIn(all.get(path)));
        }
      }
      added =
          current.keySet().stream()
              .filter(
                  path -> !all.containsKey(path) && !declared.contains(JavaSource.classAt(path)))
              .filter(path -> wanted.test(path) || named.contains(JavaSource.classAt(path)))
              .toList();
    } while (!added.isEmpty());
    return all;
  }

  private String starter(String path) {
    return Fences.starter(current.get(path), any -> true);
  }
}
