package ministream.grader.learn.practice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ministream.grader.check.grading.Grader;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.grading.WarmStart;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.io.Cleanup;
import ministream.grader.learn.workspace.State;
import ministream.grader.learn.workspace.Workspace;

/** Tests a workspace the way that it will be graded, but on the seed and rounds that Maven uses. */
public final class Practice implements AutoCloseable {
  private static final Duration BUILDS_KEPT_FOR = Duration.ofHours(12);

  private final Workspace workspace;
  private final Path builds;
  private final Grader grader;

  public Practice(Workspace workspace) throws IOException {
    LauncherArchive.prepare(workspace);
    this.workspace = workspace;
    // A kept build is not checked against the rules again, so none is kept in the workspace.
    this.builds =
        Files.exists(workspace.root().resolve(State.FILE))
                && WarmStart.hasRoom(workspace.course().file(""))
            ? workspace.course().file("builds")
            : Cleanup.newFolder("builds");
    this.grader = Grader.forOneLearner(workspace.course(), builds);
  }

  /** Makes a single attempt. */
  public static Attempt once(Workspace workspace, Optional<Exercise> only) throws IOException {
    try (Practice practice = new Practice(workspace)) {
      return practice.attempt(only);
    }
  }

  /** Tests one exercise, or else the current stage and all before it. */
  public Attempt attempt(Optional<Exercise> only) throws IOException {
    Stage last = only.map(workspace::stageOf).orElse(workspace.stage());
    Settings settings =
        new Settings(
            workspace.course().upTo(last),
            only.isPresent()
                ? Set.copyOf(workspace.course().trackNames())
                : workspace.state().tracks(),
            false,
            Settings.DEFAULT_SEED,
            Settings.PRACTICE_ROUNDS,
            Settings.DEFAULT_TIMEOUT);
    Submission code = workspace.code();
    return new Attempt(
        workspace,
        code,
        grader.grade(code, settings, exercise -> only.map(exercise::equals).orElse(true)));
  }

  /** Starts the child JVMs that the next attempt needs. */
  void prepare() throws IOException {
    grader.prepare();
  }

  @Override
  public void close() throws IOException {
    grader.close();
    if (Files.isDirectory(builds)) {
      try (Stream<Path> folders = Files.list(builds)) {
        long cutOff = Instant.now().minus(BUILDS_KEPT_FOR).toEpochMilli();
        folders.filter(folder -> folder.toFile().lastModified() < cutOff).forEach(Cleanup::delete);
      }
    }
  }
}
