package ministream.grader.explore.replay;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import ministream.grader.explore.engine.Engine;
import ministream.grader.io.BadInput;
import ministream.grader.io.Terminal;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.ScenarioJson;

/** Runs a file's scenarios through an engine, and prints their results or how they differ. */
public final class Replay {
  private static final int MOST_TABLES = 3;
  private static final int MOST_BAD_SCENARIOS = 10;

  private final Engine engine;
  private final Terminal terminal;
  private final boolean check;
  private final Set<String> warnedOf = new HashSet<>();
  private int replayed;
  private int failed;
  private int bad;

  public Replay(Engine engine, Terminal terminal, boolean check) {
    this.engine = engine;
    this.terminal = terminal;
    this.check = check;
  }

  /**
   * Replays them all. A scenario that makes no sense is named and passed over.
   *
   * @return whether all went well
   * @throws BadInput at the end, if any was passed over
   */
  public boolean run(String name, InputStream in, Consumer<Replayed> observer)
      throws IOException, InterruptedException {
    ScenarioFile file = new ScenarioFile(name, in);
    for (var entry = file.next();
        entry.isPresent() && bad < MOST_BAD_SCENARIOS;
        entry = file.next()) {
      try {
        observer.accept(replay(entry.get()));
      } catch (BadInput e) {
        bad++;
        terminal.warn(name + ", line " + entry.get().line() + ": " + e.getMessage());
      }
      if (terminal.out().checkError()) {
        return failed == 0; // Nobody is reading any more.
      }
    }
    if (check && replayed > 0) {
      terminal.print((replayed - failed) + " of " + replayed + " scenarios agree");
    }
    if (bad > 0) {
      String rest = bad < MOST_BAD_SCENARIOS ? "" : ", so the rest were not tried";
      throw new BadInput(bad + " of the scenarios could not be read" + rest);
    }
    if (replayed == 0) {
      throw new BadInput(name + " holds no scenario");
    }
    return failed == 0;
  }

  private Replayed replay(ScenarioFile.Entry entry) throws InterruptedException {
    Field root = new Field("", entry.json());
    Scenario scenario = ScenarioParser.parse(root, "line " + entry.line());
    for (String unknown : ScenarioParser.unknownNames(root)) {
      warnOnce("the field \"" + unknown + "\" means nothing here, and is ignored");
    }
    Outcome actual = engine.run(scenario);
    Expectation expectation = new Expectation(root, scenario);
    if (check && expectation.isEmpty()) {
      warnOnce("a scenario that expects nothing is checked against the batch oracle");
    }
    Replayed run =
        expectation.isEmpty()
            ? new Replayed(scenario, BatchOracle.run(scenario), actual)
            : expectation.comparedWith(actual);
    replayed++;
    report(run);
    return run;
  }

  private void report(Replayed run) {
    String name = run.scenario().name();
    if (!check) {
      terminal.print(ScenarioJson.result(name, run.actual()));
      if (!run.agrees()) {
        warnOnce("not every result is as expected; --check shows the differences");
      }
      for (Outcome.Stop stop : run.actual().stop()) {
        failed++;
        terminal.warn(name + ": at element " + stop.at() + " the engine threw " + stop.cause());
      }
    } else if (!run.agrees()) {
      failed++;
      terminal.print(name + " differs", Terminal.Colour.RED);
      if (failed <= MOST_TABLES) {
        terminal.print(terminal.fitted(run.difference()) + "\n");
      }
    }
  }

  private void warnOnce(String warning) {
    if (warnedOf.add(warning)) {
      terminal.warn("warning: " + warning);
    }
  }
}
