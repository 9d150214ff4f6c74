package ministream.grader.teach.batch;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import ministream.grader.check.grading.Grader;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Scoring;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.WarmStart;
import ministream.grader.check.submission.Submission;
import ministream.grader.check.submission.Unreadable;
import ministream.grader.course.Course;
import ministream.grader.io.Cleanup;
import ministream.grader.teach.batch.FolderNames.Entry;
import ministream.grader.teach.report.ResultsFolder;

/** Grades many submissions. Whatever happens to one submission, the others get their results. */
public final class Batch {
  private static final int FEWEST_FOR_A_WARM_START = 8;
  private static final long MEMORY_FOR_A_JOB = 768L << 20;

  private final Course course;
  private final Settings settings;
  private final Optional<ResultsFolder> out;
  private final Progress progress;
  private final Path builds;

  public Batch(Course course, Settings settings, Optional<ResultsFolder> out, Progress progress)
      throws IOException {
    this.course = course;
    this.settings = settings;
    this.out = out;
    this.progress = progress;
    this.builds = Cleanup.newFolder("builds");
  }

  /** A core and enough memory for each job, so that none slows another into a timeout. */
  public static int defaultJobs() {
    long memory =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return (int)
        Math.max(
            1, Math.min(Runtime.getRuntime().availableProcessors(), memory / MEMORY_FOR_A_JOB));
  }

  /** The results by the names of their folders, in the order given. */
  public Map<String, Result> grade(List<Entry> entries, int jobs)
      throws IOException, InterruptedException {
    if (entries.size() >= FEWEST_FOR_A_WARM_START) {
      WarmStart.prepare(course);
    }
    Map<Entry, Result> results = new ConcurrentHashMap<>();
    Queue<Entry> waiting = new ConcurrentLinkedQueue<>(entries);
    Callable<Void> job =
        () -> {
          work(waiting, results);
          return null;
        };
    ExecutorService pool = Executors.newCachedThreadPool();
    try {
      for (Future<Void> done :
          pool.invokeAll(Collections.nCopies(Math.min(jobs, entries.size()), job))) {
        done.get();
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    } finally {
      pool.shutdown();
    }

    // A single submission has had the machine to itself already.
    entries.stream()
        .filter(entry -> entries.size() > 1 && results.get(entry).outOfTime())
        .forEach(waiting::add);
    progress.retrying(waiting.size());
    work(waiting, results);
    progress.finish();

    Map<String, Result> ordered = new LinkedHashMap<>();
    entries.forEach(entry -> ordered.put(entry.folder(), results.get(entry)));
    return ordered;
  }

  private void work(Queue<Entry> waiting, Map<Entry, Result> results) throws IOException {
    try (Grader grader = new Grader(course, builds)) {
      for (Entry entry = waiting.poll(); entry != null; entry = waiting.poll()) {
        results.put(entry, resultOf(entry, grader));
      }
    }
  }

  private Result resultOf(Entry entry, Grader grader) throws IOException {
    Scoring scoring = new Scoring(course, settings);
    Result result;
    try {
      Submission submission = entry.handIn().read(course);
      Optional<Result> earlier =
          out.flatMap(folder -> folder.read(entry.folder()))
              .filter(old -> stillHolds(old, submission));
      if (earlier.isPresent()) {
        progress.unchanged();
        return earlier.get();
      }
      result = grader.grade(submission, settings);
    } catch (Unreadable e) {
      result = scoring.ungraded(entry.handIn().name(), Status.UNREADABLE, e.getMessage());
    } catch (IOException | RuntimeException | Error e) {
      result =
          scoring.ungraded(
              entry.handIn().name(),
              Status.GRADER_ERROR,
              "the grader failed, so there is no score: " + e);
    }
    if (out.isPresent()) {
      out.get().write(entry.folder(), result);
    }
    progress.graded(result);
    return result;
  }

  private boolean stillHolds(Result old, Submission submission) {
    return !old.outOfTime() && settings.fingerprint(course, submission).equals(old.fingerprint());
  }
}
