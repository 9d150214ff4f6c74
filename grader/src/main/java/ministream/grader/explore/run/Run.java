package ministream.grader.explore.run;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import ministream.grader.explore.engine.Engine;
import ministream.grader.explore.engine.EngineFailure;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.eventfile.FileEvent;
import ministream.grader.io.Terminal;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.jvm.protocol.Streaming.Aggregate;
import ministream.grader.jvm.protocol.Streaming.Diversion;
import ministream.grader.jvm.protocol.Streaming.Failure;
import ministream.grader.jvm.protocol.Streaming.Firing;
import ministream.grader.jvm.protocol.Streaming.Output;
import ministream.grader.jvm.protocol.Streaming.Results;
import ministream.grader.jvm.protocol.Streaming.Rows;

/** One run of a file through an engine, from the first row to the summary. */
public final class Run {
  private static final int MOST_ROWS_CHECKED = 200_000;
  private static final int MOST_ROWS_FOR_A_PAGE = 20_000;

  private final Plan plan;
  private final EventFile file;
  private final Terminal terminal;
  private final ResultPrinter printer;
  private final Summary summary = new Summary();
  private final Lateness lateness;
  private final Recording recording;
  private final Engine engine;
  private final LateFile late;

  public Run(Plan plan, EventFile file, Engine engine, Terminal terminal) throws IOException {
    this.engine = engine;
    this.late = new LateFile(plan.late(), file.header());
    this.plan = plan;
    this.file = file;
    this.terminal = terminal;
    this.printer = new ResultPrinter(plan, file, terminal.out());
    this.lateness = new Lateness(plan.pipeline());
    int forAPage = plan.html().isPresent() ? MOST_ROWS_FOR_A_PAGE : 0;
    this.recording = new Recording(plan.pipeline(), plan.check() ? MOST_ROWS_CHECKED : forAPage);
  }

  /** Returns whether all went well. */
  public boolean run() throws IOException, InterruptedException {
    boolean finished;
    try (late;
        ReadAhead input = new ReadAhead(file, plan.realClock())) {
      finished = feed(input);
    }
    printer.begin();
    printer.flush();
    if (!finished || terminal.out().checkError()) {
      return endedEarly();
    }
    String counts = summary.line(file.skipped());
    terminal.warn(counts);
    lateness.advice(printer::time).forEach(terminal::warn);
    return !(plan.check() || plan.html().isPresent())
        || new RunCheck(plan, file, recording, terminal).conclude(counts, engine.isReference());
  }

  /** Returns whether the results were read to their end. */
  private boolean feed(ReadAhead input) throws IOException, InterruptedException {
    // A learner's engine runs the plain operator: its slices may be missing or unwritten.
    boolean read =
        send(
            engine.isReference() ? plan.pipeline().slicedIfPossible() : plan.pipeline(), List.of());
    while (read) {
      ReadAhead.Batch batch = input.take();
      if (!batch.events().isEmpty()) {
        read = send(rowsOf(batch.events()), batch.events());
      } else if (plan.realClock()) {
        recording.tick(batch.now());
        read = send(new Streaming.Quiet(batch.now()), List.of());
      }
      if (read && batch.last()) {
        recording.end();
        return send(new Streaming.End(), List.of());
      }
    }
    return false;
  }

  private Rows rowsOf(List<FileEvent> events) {
    int values = plan.pipeline().aggregate() == Aggregate.COUNT ? 0 : events.size();
    return new Rows(
        events.stream().map(FileEvent::key).toArray(String[]::new),
        events.stream().mapToLong(FileEvent::time).toArray(),
        events.stream().limit(values).map(event -> event.value().toString()).toArray(String[]::new),
        events.stream().mapToLong(event -> event.arrival().orElse(Streaming.NO_TICK)).toArray());
  }

  /** Takes each event, then what it caused, and returns whether the results are still read. */
  private boolean send(Streaming request, List<FileEvent> events) throws IOException {
    int taken = 0;
    for (Streaming next = request; ; next = new Streaming.More()) {
      Results results = engine.answer(next);
      for (Output output : results.outputs()) {
        while (taken <= output.row() && taken < events.size()) {
          take(events.get(taken++));
        }
        take(output, events);
      }
      flush();
      if (!results.more() || terminal.out().checkError()) {
        events.subList(taken, events.size()).forEach(this::take);
        return !terminal.out().checkError();
      }
    }
  }

  private void take(FileEvent event) {
    summary.countEvent();
    recording.event(event);
    lateness.observe(event);
  }

  private void take(Output output, List<FileEvent> events) {
    summary.count(output);
    recording.output(output);
    if (output instanceof Firing firing) {
      printer.add(firing);
    } else if (output instanceof Diversion diversion && diversion.late() && !events.isEmpty()) {
      lateness.wasLate(events.get(output.row()));
      late.add(events.get(output.row()));
    } else if (output instanceof Failure failure) {
      flush();
      String place = events.isEmpty() ? "" : "at line " + events.get(output.row()).line() + ", ";
      throw new EngineFailure(place + failure.explanation());
    }
  }

  private void flush() {
    late.flush();
    printer.flush();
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
