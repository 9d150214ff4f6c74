package ministream.grader.learn.practice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.PracticeRunner;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.io.Cleanup;
import ministream.grader.jvm.parent.Deadline;
import ministream.grader.learn.workspace.LastWritten;
import ministream.grader.learn.workspace.Workspace;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;

/** Tests a workspace, and keeps its builds for the next time. */
public final class Practice implements AutoCloseable {
  private static final Duration BUILDS_KEPT_FOR = Duration.ofHours(12);

  private final Workspace workspace;
  private final Path builds;
  private final PracticeRunner runner;

  public Practice(Workspace workspace) throws IOException {
    LauncherArchive.prepare(workspace);
    this.workspace = workspace;
    this.builds = workspace.builds();
    this.runner = new PracticeRunner(workspace.course(), builds);
  }

  /** Loads what an attempt needs on another core, while de is still reading its arguments. */
  public static void loadAhead() {
    // A failure here comes again in the attempt, which reports it.
    IORunnable loading = () -> PracticeRunner.prepare(Course.embedded());
    var unused = CompletableFuture.runAsync(loading.asRunnable());
  }

  /** Makes a single attempt. */
  public static Attempt once(Workspace workspace, List<Exercise> only) throws IOException {
    try (Practice practice = new Practice(workspace)) {
      return practice.attempt(only);
    }
  }

  /** Tests these exercises, or if there are none the current stage and all before it. */
  public Attempt attempt(List<Exercise> only) throws IOException {
    return attempt(
        workspace.code(), exercises(only), new Deadline(Settings.DEFAULT_TIMEOUT), result -> {});
  }

  Attempt attempt(
      Submission code, List<Exercise> order, Deadline deadline, IOConsumer<ExerciseResult> progress)
      throws IOException {
    return new Attempt(workspace, code, runner.run(code, order, deadline, progress));
  }

  List<Exercise> exercises(List<Exercise> only) {
    only.forEach(workspace::require);
    return only.isEmpty() ? assigned(workspace) : only;
  }

  /** The exercises of the current stage and all before it, with those of the chosen tracks. */
  public static List<Exercise> assigned(Workspace workspace) {
    return workspace.course().upTo(workspace.stage()).stream()
        .flatMap(stage -> stage.assigned(workspace.state().tracks()).stream())
        .toList();
  }

  /** What a learner must know beside the verdict: lost code, or a need for {@code de update}. */
  public static List<String> warnings(Workspace workspace) throws IOException {
    List<String> warnings = new ArrayList<>();
    new LastWritten(workspace).warning().ifPresent(warnings::add);
    String update = workspace.command("update");
    if (workspace.isHalfChanged()) {
      warnings.add("A change to this workspace was cut short. To finish it: " + update);
    } else if (!workspace.state().course().equals(workspace.course().id())) {
      warnings.add("The course has changed. For its new tests and lessons: " + update);
    }
    return warnings;
  }

  Workspace workspace() {
    return workspace;
  }

  @Override
  public void close() throws IOException {
    if (Files.isDirectory(builds)) {
      try (Stream<Path> folders = Files.list(builds)) {
        long cutOff = Instant.now().minus(BUILDS_KEPT_FOR).toEpochMilli();
        folders.filter(folder -> folder.toFile().lastModified() < cutOff).forEach(Cleanup::delete);
      }
    }
  }
}
