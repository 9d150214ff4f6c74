package ministream.grader.explore.run;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.replay.Replayed;
import ministream.grader.explore.timeline.Subject;
import ministream.grader.explore.timeline.TimelinePage;
import ministream.grader.io.Terminal;
import ministream.tests.report.Comparison;
import ministream.tests.scenario.Step;

/** Looks back at a recorded run: the check against the oracle, and the timeline. */
final class RunCheck {
  private final Plan plan;
  private final Recording recording;
  private final Terminal terminal;
  private final Replayed run;
  private final FileWording wording;

  RunCheck(Plan plan, EventFile file, Recording recording, Terminal terminal) {
    this.plan = plan;
    this.recording = recording;
    this.terminal = terminal;
    this.run = recording.compared(file.name());
    this.wording =
        new FileWording(plan, run.scenario().input(), recording.lines(), file.hasNumericTimes());
  }

  /** Returns whether the check passed, or none was asked for. */
  boolean conclude(String counts) throws IOException {
    String rows = Summary.counted(recording.rows(), "event");
    if (plan.html().isPresent()) {
      String note =
          "The whole run: "
              + counts
              + "."
              + (recording.isWhole()
                  ? ""
                  : " Only the first " + rows + " were kept for this page.");
      TimelinePage.write(
          plan.html().get(), run.scenario().name(), note, List.of(new Subject(run, wording)));
      terminal.warn("The timeline is in " + plan.html().get());
    }
    if (!plan.check()) {
      return true;
    }
    if (!run.agrees()) {
      terminal.warn("check failed: the engine and the batch oracle differ\n\n" + difference());
    } else if (recording.isWhole()) {
      terminal.warn("check passed: the batch oracle agrees on all " + rows);
    } else {
      terminal.warn(
          "check passed in part: the batch oracle agrees on the first "
              + rows
              + ", and can hold no more");
    }
    return run.agrees();
  }

  private String difference() {
    List<Step> steps = run.scenario().input();
    List<String> input =
        IntStream.range(0, steps.size())
            .mapToObj(
                at ->
                    (wording.number(at).isEmpty() ? "" : "line " + wording.number(at) + ": ")
                        + wording.step(steps.get(at)))
            .toList();
    return new Comparison(
            input,
            run.expected().rows(steps.size(), wording::emissionInFull),
            run.actual().rows(steps.size(), wording::emissionInFull),
            "")
        .table("actual");
  }
}
