package ministream.grader.check.compile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.Cleanup;
import ministream.grader.jvm.parent.Deadline;

/** Tries whether sources would do for a workspace. No rule is checked, as nothing is run. */
public final class TrialBuild {
  private TrialBuild() {}

  /** Why these stages, in order, do not compile or lack API that a workspace's tests use, if so. */
  public static Optional<String> objectionTo(
      Course course, Map<Stage, SortedMap<String, String>> stages, Set<String> tracks)
      throws IOException {
    List<Path> classes = new ArrayList<>();
    StageBuilder builder = new StageBuilder(course, Cleanup.newFolder("builds"));
    for (Stage stage : stages.keySet()) {
      Path output = Cleanup.newFolder("classes");
      Optional<Refused> refusal =
          builder.compile(stage, stages.get(stage), classes, output, Deadline.none());
      if (refusal.isPresent()) {
        return refusal.map(Refused::report);
      }
      classes.add(output);
      List<String> sections = new ArrayList<>(List.of(PublicApi.ALWAYS, PublicApi.SUPPLIED));
      stage.assigned(tracks).forEach(exercise -> sections.add(exercise.id()));
      for (String section : sections) {
        List<String> missing = PublicApi.missing(course, stage, section, classes);
        if (!missing.isEmpty()) {
          return Optional.of("the course's tests need " + missing.get(0));
        }
      }
    }
    return Optional.empty();
  }
}
