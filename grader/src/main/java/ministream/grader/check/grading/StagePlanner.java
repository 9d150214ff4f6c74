package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import ministream.grader.check.compile.Build;
import ministream.grader.check.compile.Build.Built;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.check.compile.StageBuilder;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;
import ministream.grader.jvm.parent.Deadline;

/** Decides, stage by stage, whose earlier stages a submission's code is built on. */
final class StagePlanner {
  private final Course course;
  private final StageBuilder builder;
  private final Submission submission;
  private final Settings settings;
  private final Deadline deadline;
  private final List<Path> earlier = new ArrayList<>();
  private Optional<String> blocker = Optional.empty();

  /** The classes to test, or if the problem is not empty, why there are none. */
  record Plan(List<Path> classPath, Status status, String problem) {}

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

  /** Plans a stage. Those before it have been planned already. */
  Plan next(Stage stage) throws IOException {
    if (blocker.isPresent()) {
      return new Plan(List.of(), Status.FAILED, blocker.get());
    }
    if (!submission.has(stage)) {
      return missing(stage);
    }
    Build build = build(stage);
    if (build instanceof Built built) {
      List<Path> classPath = Stream.concat(earlier.stream(), Stream.of(built.classes())).toList();
      earlier.add(settings.isolate() ? standIn(stage) : built.classes());
      return new Plan(classPath, Status.PASSED, "");
    }
    Plan refused = refused((Refused) build);
    if (settings.isolate()) {
      earlier.add(standIn(stage));
    } else {
      blocker =
          Optional.of(
              "blocked by "
                  + stage.module()
                  + ", which cannot be run ("
                  + refused.status().label()
                  + ")");
    }
    return refused;
  }

  /** On the current supplied files where it fits them, and otherwise as it was handed in. */
  private Build build(Stage stage) throws IOException {
    SortedMap<String, String> own = submission.sources(stage);
    SuppliedSources supplied = new SuppliedSources(course, stage);
    return settings.marking().repairs()
            && builder.build(
                    stage,
                    supplied.completed(supplied.refreshed(own), settings.tracks()),
                    earlier,
                    deadline)
                instanceof Built built
        ? built
        : builder.build(stage, own, earlier, deadline);
  }

  private Plan missing(Stage stage) {
    if (!course.hasSolutions()) {
      blocker = Optional.of("blocked by " + stage.module() + ", which is missing");
    }
    earlier.add(course.referenceClasses(stage));
    boolean supplied =
        blocker.isEmpty()
            && course.stages().stream().skip(stage.number()).anyMatch(submission::has);
    return new Plan(
        List.of(),
        Status.FAILED,
        supplied
            ? "missing, so it was supplied from the reference, and earns nothing"
            : "missing, so it earns nothing");
  }

  private static Plan refused(Refused refusal) {
    return switch (refusal.cause()) {
      case COMPILE_ERROR -> new Plan(List.of(), Status.COMPILE_ERROR, refusal.report());
      case RULE_VIOLATION -> new Plan(List.of(), Status.RULE_VIOLATION, refusal.report());
      case OUT_OF_TIME -> new Plan(List.of(), Status.TIMEOUT, refusal.report());
    };
  }

  /** The reference's stage, with the learner's extra classes, which their later stages may use. */
  private Path standIn(Stage stage) throws IOException {
    SortedMap<String, String> reference = course.sources(stage);
    SortedMap<String, String> merged = new TreeMap<>(submission.sources(stage));
    merged.putAll(reference);
    boolean needed = merged.size() > reference.size() && !stage.equals(settings.lastStage());
    return needed && builder.build(stage, merged, earlier, deadline) instanceof Built built
        ? built.classes()
        : course.referenceClasses(stage);
  }
}
