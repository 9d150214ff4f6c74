package ministream.grader.learn.practice;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.PracticeRunner;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.io.BadInput;
import ministream.grader.jvm.parent.Deadline;
import ministream.grader.learn.workspace.AddOnInstaller;
import ministream.grader.learn.workspace.LastWritten;
import ministream.grader.learn.workspace.Workspace;
import org.apache.commons.io.function.IORunnable;

/**
 * Tests again at every save, and after every start, update or add-on. A save in the middle of a run
 * starts the run again.
 */
public final class Watch {
  private static final long POLL_MILLIS = 40;

  /** How long an outdated run gets to finish its exercise. After that its JVMs are killed. */
  private static final Duration GRACE = Duration.ofSeconds(1);

  private final Course course;
  private final Path root;
  private final List<Exercise> only;
  private final View view;

  /** What the installer of add-ons has reported since the last save. */
  private List<String> news = List.of();

  /** Where the attempts are shown. */
  public interface View {
    /** A run begins. Returns the exercises to test before the others. */
    List<Exercise> begin(Workspace workspace, Submission code) throws IOException;

    /** One exercise's result, while the run goes on. */
    default void progress(ExerciseResult result) throws IOException {}

    void show(Attempt attempt, List<String> warnings) throws IOException;

    /** The sources could not be read. */
    void refuse(String why) throws IOException;

    /** Answers the user's keys, and returns whether to go on watching. */
    boolean attend() throws IOException, InterruptedException;

    /** Leaves the terminal to a newer de. */
    default void leave() throws InterruptedException {}
  }

  /** Watches these exercises, or if there are none, all that the workspace has at each moment. */
  public Watch(Workspace workspace, List<Exercise> only, View view) {
    this.course = workspace.course();
    this.root = workspace.root();
    this.only = only;
    this.view = view;
  }

  /**
   * Runs until the view ends it, and returns the exit status.
   *
   * @param arguments those that make a newer de go on with this watch
   */
  public int run(List<String> arguments) throws IOException, InterruptedException {
    Successor successor = new Successor();
    while (true) {
      news = successor.hasArrived() ? List.of() : AddOnInstaller.run(Optional.of(root));
      if (successor.hasArrived()) {
        view.leave();
        return successor.run(arguments);
      }
      if (!watchUntilSetUpChanges()) {
        return 0;
      }
    }
  }

  /** Returns false if the view has ended the watch. */
  private boolean watchUntilSetUpChanges() throws IOException, InterruptedException {
    SavedFiles first = new SavedFiles(course, root);
    try (Practice practice = new Practice(Workspace.open(course, Optional.of(root)))) {
      for (SavedFiles files = first; files.hasSetUpOf(first); files = files.afterSave()) {
        if (!testUntilSave(practice, files)) {
          return false;
        }
        news = List.of();
      }
    }
    return true;
  }

  private boolean testUntilSave(Practice practice, SavedFiles files)
      throws IOException, InterruptedException {
    Deadline deadline = new Deadline(Settings.DEFAULT_TIMEOUT);
    IORunnable test = () -> test(practice, files, deadline);
    CompletableFuture<Void> run =
        CompletableFuture.runAsync(test.asRunnable(), work -> new Thread(work).start());
    boolean goesOn = true;
    while (goesOn && !files.areOutdated() && !run.isCompletedExceptionally()) {
      Thread.sleep(POLL_MILLIS);
      goesOn = view.attend();
    }
    files.discard();
    deadline.cutTo(goesOn ? GRACE : Duration.ZERO);
    run.join();
    return goesOn;
  }

  private void test(Practice practice, SavedFiles files, Deadline deadline) throws IOException {
    try {
      Workspace workspace = practice.workspace();
      new LastWritten(workspace).keep();
      Submission code = workspace.code();
      List<Exercise> all = practice.exercises(only);
      Stream<Exercise> first = view.begin(workspace, code).stream().filter(all::contains);
      Attempt attempt =
          practice.attempt(
              code,
              Stream.concat(first, all.stream()).distinct().toList(),
              deadline,
              result -> {
                if (files.wereOutdated()) {
                  throw new CancellationException();
                }
                view.progress(result);
              });
      if (!files.areOutdated()) {
        List<String> warnings = new ArrayList<>(news);
        warnings.addAll(Practice.warnings(workspace));
        view.show(attempt, warnings);
      }
    } catch (BadInput e) {
      if (!files.areOutdated()) {
        view.refuse("de: " + e.getMessage());
      }
    } catch (CancellationException outdated) {
      return; // The next run follows.
    }
    PracticeRunner.prepare(course);
  }
}
