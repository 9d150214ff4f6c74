package ministream.grader.check.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Fingerprint;
import org.apache.commons.io.file.PathUtils;

/**
 * A build of a stage that has passed every check. A later build may reuse its classes.
 *
 * @param sources a fingerprint of each source with its path
 * @param earlier the classes of the stages that it was built on
 */
record Baseline(Set<String> sources, List<Path> earlier, Path classes) {
  static Baseline of(Map<String, String> sources, List<Path> earlier, Path classes) {
    return new Baseline(
        sources.keySet().stream()
            .map(path -> Fingerprint.of(path, sources.get(path)))
            .collect(Collectors.toSet()),
        earlier,
        classes);
  }

  /** The reference solution as a baseline. A learner's edition has none. */
  static Optional<Baseline> ofReference(Course course, Stage stage) {
    List<Path> jars = course.upTo(stage).stream().map(course::referenceClasses).toList();
    return course.hasSolutions()
        ? Optional.of(
            of(course.sources(stage), jars.subList(0, jars.size() - 1), jars.get(jars.size() - 1)))
        : Optional.empty();
  }

  /** Empty if the file is missing, or if any of the classes have left the cache. */
  static Optional<Baseline> read(Path file) throws IOException {
    List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
    List<Path> paths = lines.stream().skip(2).map(Path::of).toList();
    return !paths.isEmpty()
            && paths.stream().allMatch(Files::exists)
            && lines.get(0).equals(sizeOf(paths.get(0)))
        ? Optional.of(
            new Baseline(
                Set.of(lines.get(1).split(" ")), paths.subList(1, paths.size()), paths.get(0)))
        : Optional.empty();
  }

  /** The file needs no format version, because each version of de has its own cache. */
  void write(Path file) throws IOException {
    List<String> lines =
        new ArrayList<>(List.of(sizeOf(classes), String.join(" ", sources), classes.toString()));
    earlier.forEach(path -> lines.add(path.toString()));
    AtomicFile.write(file, String.join("\n", lines));
  }

  boolean has(String path, String source) {
    return sources.contains(Fingerprint.of(path, source));
  }

  private static String sizeOf(Path classes) throws IOException {
    return Long.toString(PathUtils.sizeOfDirectory(classes));
  }
}
