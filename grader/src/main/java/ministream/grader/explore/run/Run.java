package ministream.grader.explore.run;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import ministream.grader.explore.engine.Engine;
import ministream.grader.explore.engine.EngineFailure;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.eventfile.FileEvent;
import ministream.grader.explore.timeline.Wording;
import ministream.grader.io.Terminal;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.jvm.protocol.Streaming.Firing;
import ministream.tests.scenario.Job;
import ministream.window.EmissionType;

/** One run of a file through an engine, from the first row to the summary. */
public final class Run implements Streaming.Listener {
  /** A tick, an event or a watermark can retract a pane's result and send the next one. */
  private static final int MOST_OUTPUTS_A_PANE = 6;

  private final Plan plan;
  private final EventFile file;
  private final Engine engine;
  private final Terminal terminal;
  private final ResultPrinter printer;
  private final Lateness lateness;
  private final Recording recording;
  private final LateFile lateFile;
  private final long windowsPerEvent;

  /** The row that the engine is working on. It is null between rows. */
  private FileEvent row;

  private long outputsOfStep;
  private long events;
  private long firings;
  private long retractions;
  private long late;
  private long unassigned;

  public Run(Plan plan, EventFile file, Engine engine, Terminal terminal) throws IOException {
    this.plan = plan;
    this.file = file;
    this.engine = engine;
    this.terminal = terminal;
    this.printer = new ResultPrinter(plan, file, terminal.out());
    this.lateness = new Lateness(plan.job(), plan.delay());
    this.recording = new Recording(plan);
    this.lateFile = new LateFile(plan.late(), file.header());
    this.windowsPerEvent = plan.job().layout().windowsPerEvent();
  }

  /** Returns whether all went well. */
  public boolean run() throws IOException, InterruptedException {
    try (lateFile;
        ReadAhead input = new ReadAhead(file)) {
      if (!engine.watched(() -> feed(input), this::place)) {
        return endedEarly();
      }
    } catch (EngineFailure e) {
      printer.flush(); // The results up to the failure.
      throw e;
    }
    String counts =
        "%s, %s, %s late, %s unassigned, %s skipped"
            .formatted(
                Wording.counted(events, "event"),
                Wording.emissions(firings, retractions),
                late,
                unassigned,
                file.skipped());
    terminal.warn(counts);
    lateness.advice(printer::time).forEach(terminal::warn);
    return !(plan.check() || plan.html().isPresent())
        || new RunCheck(plan, file, recording, terminal).conclude(counts, engine.isReference());
  }

  /** Returns whether the results were read to their end. */
  private boolean feed(ReadAhead input) throws Exception {
    // A learner's engine runs the plain operator, since its slices may be missing or unwritten.
    Job job = plan.job();
    if (engine.isReference() && job.canBeSliced()) {
      job = new Job(job.layout().inSlices(), job.allowedLateness(), job.mode(), job.trigger());
    }
    Streaming pipeline = engine.start(job, plan.delay(), plan.aggregate(), this);
    long started = System.nanoTime();
    do {
      List<FileEvent> batch = input.take();
      if (plan.realClock()) {
        tick(pipeline, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started));
      }
      batch.forEach(event -> push(pipeline, event));
      endStep();
      flush();
    } while (!terminal.out().checkError() && !input.hasEnded());
    if (!terminal.out().checkError()) {
      recording.end();
      pipeline.end();
      printer.begin();
      flush();
    }
    return !terminal.out().checkError();
  }

  private void tick(Streaming pipeline, long now) {
    recording.tick(now);
    pipeline.tick(now);
  }

  private void push(Streaming pipeline, FileEvent event) {
    row = event;
    event.arrival().ifPresent(now -> tick(pipeline, now));
    events++;
    recording.event(event);
    lateness.observe(event);
    pipeline.push(event.key(), event.time(), event.value());
    endStep();
  }

  private void flush() {
    printer.flush();
    lateFile.flush();
    engine.showPrinted();
  }

  private String place() {
    return row == null ? "" : "at line " + row.line() + ", ";
  }

  private void endStep() {
    row = null;
    outputsOfStep = 0;
    engine.progressed();
  }

  @Override
  public void fired(Firing firing) {
    countOutput();
    if (firing.type().equals(EmissionType.RETRACTION.name())) {
      retractions++;
    } else {
      firings++;
    }
    recording.fired(firing);
    printer.add(firing);
  }

  @Override
  public void diverted(boolean wasLate) {
    countOutput();
    recording.diverted(wasLate);
    late += wasLate ? 1 : 0;
    unassigned += wasLate ? 0 : 1;
    if (wasLate && row != null) {
      lateness.wasLate(row);
      lateFile.add(row);
    }
  }

  /** An output counts as progress, up to the most that a right engine could have. */
  private void countOutput() {
    if (++outputsOfStep > MOST_OUTPUTS_A_PANE * windowsPerEvent * events) {
      throw new IllegalStateException("more results than there can be: is there an endless loop?");
    }
    engine.progressed();
  }

  /** A closed pipe is no fault, unless it leaves something undone that was asked for. */
  private boolean endedEarly() {
    if (Terminal.outIsFile()) {
      return false; // Its disk is full, which de reports as it exits.
    }
    Consumer<String> warn = undone -> terminal.warn("The output was closed, so " + undone + ".");
    plan.late().ifPresent(rows -> warn.accept(rows + " has only the late rows up to there"));
    plan.html().ifPresent(html -> warn.accept(html + " was not written"));
    if (plan.check()) {
      warn.accept("the run was not checked");
    }
    return !plan.check();
  }
}
