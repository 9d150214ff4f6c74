package ministream.grader.explore.run;

import java.util.ArrayList;
import java.util.List;
import ministream.grader.explore.eventfile.EventFile;
import ministream.grader.explore.replay.Replayed;
import ministream.grader.explore.timeline.Timeline;
import ministream.grader.explore.timeline.TimelinePage;
import ministream.grader.explore.timeline.Wording;
import ministream.grader.io.Terminal;
import ministream.tests.report.Comparison;
import ministream.tests.scenario.Step;

/** Checks a recorded run against the oracle, and writes its timeline. */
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

  /** Returns whether the whole run passed the check, or no check was asked for. */
  boolean conclude(String counts, boolean reference) {
    String rows = Wording.counted(recording.rows(), "event");
    if (plan.html().isPresent()) {
      String part =
          recording.isWhole() ? "" : " Only the first " + rows + " were kept for this page.";
      String note = "The whole run: " + counts + "." + part;
      new TimelinePage(run.scenario().name(), note, List.of(new Timeline(run, wording)))
          .write(plan.html().get());
      terminal.warn("The timeline is in " + plan.html().get());
    }
    if (!plan.check()) {
      return true;
    }
    String engine = reference ? "the reference engine" : "your engine";
    if (!run.agrees()) {
      terminal.warn("check failed: " + engine + " and the batch oracle differ\n\n" + difference());
    } else if (recording.isWhole()) {
      terminal.warn("check passed: the batch oracle agrees on all " + rows + ", with " + engine);
    } else {
      terminal.warn(
          ("check incomplete: the batch oracle agrees on the first %s, with %s, and can hold no"
                  + " more. To check a whole run, give it fewer rows.")
              .formatted(rows, engine));
    }
    return run.agrees() && recording.isWhole();
  }

  private String difference() {
    List<Step> steps = run.scenario().input();
    List<String> input = new ArrayList<>();
    for (int at = 0; at < steps.size(); at++) {
      String line = wording.number(at);
      input.add((line.isEmpty() ? "" : "line " + line + ": ") + wording.step(steps.get(at)));
    }
    return new Comparison(
            input,
            run.expected().rows(steps.size(), wording::emissionInFull),
            run.actual().rows(steps.size(), wording::emissionInFull),
            "")
        .table("actual");
  }
}
