package ministream.grader.explore.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ministream.grader.explore.engine.Engine;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.eventfile.FileEvent;
import ministream.grader.io.BadInput;
import ministream.grader.io.Terminal;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.jvm.protocol.Streaming.Firing;
import ministream.grader.jvm.protocol.Streaming.Output;

/** One run of a file through an engine, from the first row to the summary. */
public final class Run {
  private static final int MOST_ROWS_CHECKED = 200_000;
  private static final int MOST_ROWS_FOR_A_PAGE = 20_000;

  // The bits of a Unix file mode that say what kind of file it is.
  private static final int FILE_TYPE = 0xf000;
  private static final int REGULAR_FILE = 0x8000;
  private static final int DEVICE = 0x2000;

  private final Plan plan;
  private final EventFile file;
  private final Terminal terminal;
  private final ResultPrinter printer;
  private final Summary summary = new Summary();
  private final Lateness lateness;
  private final Recording recording;

  public Run(Plan plan, EventFile file, Terminal terminal) {
    this.plan = plan;
    this.file = file;
    this.terminal = terminal;
    this.printer = new ResultPrinter(plan, file, terminal.out());
    this.lateness = new Lateness(plan.pipeline());
    int forAPage = plan.html().isPresent() ? MOST_ROWS_FOR_A_PAGE : 0;
    this.recording = new Recording(plan.pipeline(), plan.check() ? MOST_ROWS_CHECKED : forAPage);
  }

  /** Returns whether all went well. */
  public boolean through(Engine engine) throws IOException {
    boolean finished;
    try (LateFile late = new LateFile(plan.late(), file.header());
        ReadAhead inbox = new ReadAhead(file, plan.realClock())) {
      finished = feed(inbox, new Feeder(engine, plan.pipeline(), new Outlets(late)));
    }
    printer.finish();
    if (!finished || terminal.out().checkError()) {
      return endedEarly();
    }
    String counts = summary.line(file.skipped());
    terminal.warn(counts);
    lateness.advice(printer::time).forEach(terminal::warn);
    return !(plan.check() || plan.html().isPresent())
        || new RunCheck(plan, file, recording, terminal).conclude(counts);
  }

  /** Returns whether the results were read to their end. */
  private boolean feed(ReadAhead inbox, Feeder feeder) throws IOException {
    boolean read = feeder.send(plan.pipeline());
    while (read) {
      ReadAhead.Batch batch = inbox.take();
      if (!batch.events().isEmpty()) {
        read = feeder.send(batch.events());
      } else if (plan.realClock()) {
        recording.tick(batch.now());
        read = feeder.send(new Streaming.Quiet(batch.now()));
      }
      if (read && batch.last()) {
        recording.end();
        return feeder.send(new Streaming.End());
      }
    }
    return false;
  }

  /** A closed pipe is no fault, unless it leaves something undone that was asked for. */
  private boolean endedEarly() {
    if (outputIsStorage()) {
      throw new BadInput("the results cannot be written: is the disk full?");
    }
    plan.late()
        .ifPresent(
            late ->
                terminal.warn(
                    "The output was closed, so " + late + " has only the late rows up to there."));
    plan.html()
        .ifPresent(
            html -> terminal.warn("The output was closed, so " + html + " was not written."));
    if (plan.check()) {
      terminal.warn("The output was closed, so the run was not checked.");
    }
    return !plan.check();
  }

  /** A PrintWriter does not tell why it failed, but only a pipe fails for want of a reader. */
  private static boolean outputIsStorage() {
    try {
      int type = (Integer) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
      return type == REGULAR_FILE || type == DEVICE;
    } catch (IOException | UnsupportedOperationException notUnix) {
      return false;
    }
  }

  private final class Outlets implements Feeder.Listener {
    private final LateFile late;

    Outlets(LateFile late) {
      this.late = late;
    }

    @Override
    public void entered(FileEvent event) {
      summary.countEvent();
      recording.event(event);
    }

    @Override
    public void caused(Output output) {
      summary.count(output);
      recording.output(output);
    }

    @Override
    public void left(FileEvent event, boolean wasLate) {
      lateness.observe(event, wasLate);
      if (wasLate) {
        late.add(event);
      }
    }

    @Override
    public boolean show(List<Firing> firings) {
      late.flush();
      printer.print(firings);
      return !terminal.out().checkError();
    }
  }
}
