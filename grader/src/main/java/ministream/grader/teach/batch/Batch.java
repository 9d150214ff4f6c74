package ministream.grader.teach.batch;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.grading.Grader;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Scoring;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.WarmStart;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.Originals;
import ministream.grader.check.submission.Submission;
import ministream.grader.check.submission.Unreadable;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;
import ministream.grader.io.BadInput;
import ministream.grader.io.Cleanup;
import ministream.grader.io.MachineFault;
import ministream.grader.teach.batch.FolderNames.Entry;
import ministream.grader.teach.report.Findings;
import ministream.grader.teach.report.ResultsFolder;
import ministream.grader.teach.report.Row;
import org.apache.commons.io.function.IORunnable;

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

  /** The rows, in the order given. */
  public List<Row> grade(List<Entry> entries, int jobs) throws IOException {
    if (entries.size() >= FEWEST_FOR_A_WARM_START) {
      WarmStart.prepare(course);
    }
    if (out.isPresent()) {
      out.get().jplag().writeStarter();
    }
    Map<Entry, Row> results = new ConcurrentHashMap<>();
    Queue<Entry> waiting = new ConcurrentLinkedQueue<>(entries);
    IORunnable job = () -> work(waiting, results);
    CompletableFuture<?>[] running = new CompletableFuture<?>[Math.min(jobs, entries.size())];
    Executor ownThread = task -> new Thread(task).start();
    Arrays.setAll(running, any -> CompletableFuture.runAsync(job.asRunnable(), ownThread));
    CompletableFuture.allOf(running).join();

    // Work that ran out of time is tried again alone, unless it was the only work.
    entries.stream()
        .filter(entry -> entries.size() > 1 && results.get(entry).result().outOfTime())
        .forEach(waiting::add);
    progress.retrying(waiting.size());
    work(waiting, results);
    progress.finish();
    return entries.stream().map(results::get).toList();
  }

  private void work(Queue<Entry> waiting, Map<Entry, Row> results) throws IOException {
    try (Grader grader = new Grader(course, builds)) {
      for (Entry entry = waiting.poll(); entry != null; entry = waiting.poll()) {
        results.put(entry, rowOf(entry, grader));
      }
    }
  }

  private Row rowOf(Entry entry, Grader grader) throws IOException {
    HandIn handIn = entry.handIn();
    Scoring scoring = new Scoring(course, settings);
    Findings findings = new Findings(entry.origin(), List.of(), Map.of());
    Result result;
    try {
      out.ifPresent(folder -> folder.jplag().remove(entry.folder()));
      Submission submission = handIn.read(course);
      findings =
          new Findings(entry.origin(), copiedStages(handIn, submission), missingFiles(submission));
      if (out.isPresent()) {
        out.get().jplag().write(entry.folder(), submission);
      }
      Optional<Row> earlier =
          out.flatMap(folder -> folder.read(entry.folder()))
              .filter(old -> old.student().equals(entry.student()))
              .filter(old -> stillHolds(old.result(), submission));
      if (earlier.isPresent()) {
        Row row = new Row(entry.folder(), entry.student(), earlier.get().result(), findings, false);
        if (!findings.equals(earlier.get().findings())) {
          out.get().write(row);
        }
        progress.unchanged();
        return row;
      }
      result = grader.grade(submission, settings);
    } catch (Unreadable e) {
      String why =
          Stream.concat(Stream.of(e.getMessage()), handIn.notes().stream())
              .collect(Collectors.joining("; "));
      result = scoring.ungraded(handIn.name(), Status.UNREADABLE, why);
    } catch (IOException | RuntimeException | Error e) {
      String why =
          MachineFault.unwrapped(e) instanceof IOException fault
              ? BadInput.describe(fault)
              : e.toString();
      result =
          scoring.ungraded(
              handIn.name(),
              Status.GRADER_ERROR,
              "the grader failed, so there is no score: " + why);
    }
    Row row = new Row(entry.folder(), entry.student(), result, findings, false);
    if (out.isPresent()) {
      out.get().write(row);
    }
    progress.graded(result);
    return row;
  }

  private List<Integer> copiedStages(HandIn handIn, Submission found) {
    return settings.counted().stream()
        .filter(any -> !handIn.isReference(course))
        .filter(
            stage -> new Originals(course).isCopied(stage, found.sources(stage), settings.tracks()))
        .map(Stage::number)
        .toList();
  }

  /** By exercise. A file that the code does without is not missing. */
  private Map<String, List<String>> missingFiles(Submission found) {
    Map<String, List<String>> byExercise = new LinkedHashMap<>();
    for (Stage stage : settings.counted().stream().filter(found::has).toList()) {
      Map<String, String> sources = found.sources(stage);
      Set<String> missing =
          new SuppliedSources(course, stage)
              .completed(sources, settings.tracks()).keySet().stream()
                  .filter(path -> !sources.containsKey(path))
                  .map(path -> JavaSource.classAt(path) + ".java")
                  .collect(Collectors.toSet());
      for (Exercise exercise : stage.assigned(settings.tracks())) {
        byExercise.put(exercise.id(), exercise.files().stream().filter(missing::contains).toList());
      }
    }
    byExercise.values().removeIf(List::isEmpty);
    return byExercise;
  }

  private boolean stillHolds(Result old, Submission submission) {
    return !old.outOfTime() && settings.fingerprint(course, submission).equals(old.fingerprint());
  }
}
