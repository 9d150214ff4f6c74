package ministream.grader.learn.practice;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Exercise;
import ministream.grader.io.BadInput;
import ministream.grader.jvm.parent.Deadline;
import ministream.grader.learn.workspace.Workspace;

/** Tests again at every save. A save in the middle of a run starts it again. */
public final class Watch {
  private static final long POLL_MILLIS = 40;

  /** For an outdated run to reach the end of an exercise, so that its JVMs need not be killed. */
  private static final Duration GRACE = Duration.ofSeconds(1);

  private final Workspace workspace;
  private final Practice practice;
  private final List<Exercise> exercises;
  private final View view;

  /** Where the attempts are shown. */
  public interface View {
    /** A run begins. Returns the exercises to test before the others. */
    List<Exercise> begin(Submission code) throws IOException;

    /** One exercise's result, while the run goes on. */
    void progress(ExerciseResult result) throws IOException;

    void show(Attempt attempt) throws IOException;

    /** The sources could not be read. */
    void refuse(String why) throws IOException;

    /** Answers the user, and returns whether to go on watching. */
    boolean attend() throws IOException;
  }

  public Watch(Workspace workspace, Practice practice, List<Exercise> only, View view) {
    this.workspace = workspace;
    this.practice = practice;
    this.exercises = practice.exercises(only);
    this.view = view;
  }

  /** Runs until the view ends it. */
  public void run() throws IOException, InterruptedException {
    for (SavedFiles files = new SavedFiles(workspace); testUntilSave(files); ) {
      files = files.afterSave();
    }
  }

  /** Returns false if the view has ended the watch. */
  private boolean testUntilSave(SavedFiles files) throws IOException, InterruptedException {
    Deadline deadline = new Deadline(Settings.DEFAULT_TIMEOUT);
    CompletableFuture<Void> run =
        CompletableFuture.runAsync(() -> test(files, deadline), work -> new Thread(work).start());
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

  private void test(SavedFiles files, Deadline deadline) {
    try {
      attempt(files, deadline);
      practice.prepare();
    } catch (CancellationException outdated) {
      // The next run follows.
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void attempt(SavedFiles files, Deadline deadline) throws IOException {
    try {
      Submission code = workspace.code();
      List<Exercise> order =
          Stream.concat(view.begin(code).stream().filter(exercises::contains), exercises.stream())
              .distinct()
              .toList();
      Attempt attempt =
          practice.attempt(
              code,
              order,
              deadline,
              result -> {
                if (files.wereOutdated()) {
                  throw new CancellationException();
                }
                view.progress(result);
              });
      if (!files.areOutdated()) {
        view.show(attempt);
      }
    } catch (BadInput e) {
      if (!files.areOutdated()) {
        view.refuse("de: " + e.getMessage());
      }
    }
  }
}
