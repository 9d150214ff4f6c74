package ministream.grader.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Optional;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.eventfile.ReadOptions;
import ministream.grader.explore.run.Plan;
import ministream.grader.explore.run.Plan.Format;
import ministream.grader.explore.run.Run;
import ministream.grader.io.BadInput;
import ministream.grader.io.Durations;
import ministream.grader.jvm.protocol.Streaming.Aggregate;
import ministream.tests.scenario.Job;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Stream a CSV or JSON Lines file through watermarks, keyBy and windows.",
    sortOptions = false,
    customSynopsis = "de run FILE --time C (--window D | --gap D) [OPTIONS]",
    footer = "%nC is a column's name. A duration D is written 500ms, 5s, 1m, 1h, 1d or 0.")
final class RunCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description = "Events in the order of arrival; - is standard input.")
  Path file;

  @Mixin ReadOptions reading = new ReadOptions();
  @Mixin WindowOptions windows = new WindowOptions();

  @Option(
      names = "--format",
      paramLabel = "table|csv|jsonl",
      description = "Default: table on a terminal, else csv.")
  Optional<Format> format = Optional.empty();

  @Option(names = "--late", paramLabel = "F", description = "Keep the late rows in this file.")
  Optional<Path> late = Optional.empty();

  @Option(names = "--html", paramLabel = "F", description = "Write a timeline to step through.")
  Optional<Path> html = Optional.empty();

  @Option(
      names = "--check",
      description = "Compare with the batch oracle, and exit 1 unless all of it agrees.")
  boolean check;

  @Mixin EngineOption engineOption = new EngineOption();

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder, not a CSV or JSON Lines file");
    }
    boolean piped = file.toString().equals("-");
    Plan plan = plan(piped);
    try (InputStream in = piped ? System.in : Files.newInputStream(file)) {
      prepareOutputs();
      EventFile events =
          new EventFile(piped ? "standard input" : file.toString(), in, reading, this::warn);
      return new Run(plan, events, engineOption.start(terminal), terminal).run()
          ? De.PASSED
          : De.FAILED;
    }
  }

  private Plan plan(boolean piped) {
    if (windows.aggregate != Aggregate.COUNT && reading.value.isEmpty()) {
      throw new BadInput("--agg " + windows.aggregate + " needs --value, the column of numbers");
    }
    if (windows.aggregate == Aggregate.COUNT && reading.value.isPresent()) {
      warn("the results are counts; to use --value, give --agg sum, min, max or mean");
    }
    if (windows.earlyEvery.isEmpty() && reading.arrival.isPresent()) {
      warn("--arrival has no effect without --early-every");
    }
    boolean realClock = windows.earlyEvery.isPresent() && reading.arrival.isEmpty();
    if (realClock && !piped && Files.isRegularFile(file)) {
      throw new BadInput(
          "--early-every needs processing time: give --arrival, or pipe live input to de run -");
    }
    Format printed = format.orElse(terminal.outIsTerminal() ? Format.TABLE : Format.CSV);
    ZoneId zone = reading.zone();
    Job job = windows.job(zone, this::warn);
    long delay = Durations.parse("--delay", windows.delay, 0);
    return new Plan(
        reading, zone, job, delay, windows.aggregate, realClock, printed, late, html, check);
  }

  private void prepareOutputs() throws IOException {
    if (late.isPresent()) {
      OutputFile lateRows = new OutputFile("--late", late.get());
      if (html.isPresent() && lateRows.isAlso(html.get())) {
        throw new BadInput("--late and --html name the same file");
      }
      lateRows.prepare(file);
    }
    if (html.isPresent()) {
      new OutputFile("--html", html.get()).prepare(file);
    }
  }

  private void warn(String warning) {
    terminal.warn("warning: " + warning);
  }
}
