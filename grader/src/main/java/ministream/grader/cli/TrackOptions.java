package ministream.grader.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Track;
import picocli.CommandLine.Option;

/** The choice of opt-in exercises. */
final class TrackOptions {
  @Option(
      names = "--with",
      split = ",",
      paramLabel = "TRACK",
      description = "Include opt-in tracks: triggers (4.5, 4.6), sessions (4.7), slices (4.8).")
  List<String> names = new ArrayList<>();

  @Option(names = "--advanced", description = "The same as --with triggers.")
  boolean advanced;

  Set<String> chosen(Course course) {
    return course.tracks(
        Stream.concat(names.stream(), Stream.of(Track.TRIGGERS).filter(name -> advanced)).toList());
  }
}
