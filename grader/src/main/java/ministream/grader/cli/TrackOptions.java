package ministream.grader.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Track;
import picocli.CommandLine.Option;

/** The choice of opt-in exercises. */
final class TrackOptions {
  @Option(
      names = "--with",
      split = ",",
      paramLabel = "TRACK",
      completionCandidates = Listed.class,
      description = "Include opt-in tracks: ${COMPLETION-CANDIDATES}.")
  List<String> names = new ArrayList<>();

  @Option(names = "--advanced", description = "The same as --with triggers.")
  boolean advanced;

  /** Each track with its exercises. Picocli asks for them only to print the help. */
  static final class Listed implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      try {
        return Course.embedded().exercises().stream()
            .filter(exercise -> !exercise.track().isEmpty())
            .collect(
                groupingBy(
                    Exercise::track, LinkedHashMap::new, mapping(Exercise::id, joining(", "))))
            .entrySet()
            .stream()
            .map(track -> track.getKey() + " (" + track.getValue() + ")")
            .iterator();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  Set<String> chosen(Course course) {
    return course.tracks(
        Stream.concat(names.stream(), Stream.of(Track.TRIGGERS).filter(name -> advanced)).toList());
  }
}
