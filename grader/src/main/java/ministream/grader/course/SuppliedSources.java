package ministream.grader.course;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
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

/** Brings what the course supplied among a stage's sources up to this version of the course. */
public final class SuppliedSources {
  private static final String RELEASE = "reference/release-";

  private final Stage stage;
  private final SortedMap<String, String> current;
  private final Set<String> released;

  public SuppliedSources(Course course, Stage stage) throws IOException {
    this(course, stage, course.sources(stage));
  }

  /** Each supplies a release's files, for a solution that does not fit today's. Newest first. */
  public static List<SuppliedSources> ofReleases(Course course, Stage stage) throws IOException {
    List<SuppliedSources> releases = new ArrayList<>();
    for (int number = 1; Files.exists(course.file(RELEASE + number)); number++) {
      releases.add(
          0, new SuppliedSources(course, stage, course.sourcesIn(RELEASE + number + "/", stage)));
    }
    return releases;
  }

  private SuppliedSources(Course course, Stage stage, SortedMap<String, String> current)
      throws IOException {
    this.stage = stage;
    this.current = current;
    this.released = Set.copyOf(course.text("released-skeletons.txt").lines().toList());
  }

  /** A file's line in {@code released-skeletons.txt}. */
  public static String releaseLine(String path, String source) {
    return Fences.skeletonOf(source) + " " + path;
  }

  /** Whether a file is, outside its fences, as no release and not this course has it. */
  public boolean isRewritten(String path, String source) {
    return !isCurrent(path, source) && !released.contains(releaseLine(path, source));
  }

  /**
   * The place of each source, by its path. Of a class that lies in both folders, the learner's
   * version counts, and otherwise the one that is as this course has it.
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
                        .thenComparing(at -> isCurrent(path, files.get(at)));
                places.merge(path, place, BinaryOperator.maxBy(order));
              });
    }
    return places;
  }

  /** Whether a source has code of the learner's in it, in its fences or outside them. */
  public boolean isOwn(String path, String source) {
    return isRewritten(path, source) || !Fences.emptied(source, any -> true).equals(source);
  }

  /**
   * The sources with the learner's code moved from released skeletons into the current ones, and
   * without the released files that the course has given up and that nothing names.
   */
  public SortedMap<String, String> refreshed(Map<String, String> sources) {
    SortedMap<String, String> fresh = new TreeMap<>(sources);
    fresh.replaceAll(
        (path, source) ->
            current.containsKey(path) && !isCurrent(path, source) && !isRewritten(path, source)
                ? Fences.spliced(source, starter(path), any -> true).orElse(source)
                : source);
    List<String> givenUp =
        fresh.keySet().stream()
            .filter(path -> !current.containsKey(path) && !isRewritten(path, fresh.get(path)))
            .toList();
    for (String path : givenUp) {
      String source = fresh.remove(path);
      if (fresh.values().stream().anyMatch(other -> other.contains(JavaSource.classAt(path)))) {
        fresh.put(path, source);
      }
    }
    return fresh;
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
   * The sources with each missing file that is wanted or that their code names, unwritten. So a
   * file that a learner has done without stays away.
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

  private boolean isCurrent(String path, String source) {
    return source.equals(current.get(path))
        || (current.containsKey(path)
            && Fences.skeletonOf(source).equals(Fences.skeletonOf(current.get(path))));
  }

  private String starter(String path) {
    return Fences.starter(current.get(path), any -> true);
  }
}
