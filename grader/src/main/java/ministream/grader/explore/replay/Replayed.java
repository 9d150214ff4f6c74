package ministream.grader.explore.replay;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import ministream.tests.report.Comparison;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;

/**
 * A scenario that has been run.
 *
 * @param expected from the file or the oracle; a field that the file leaves out is the actual one
 * @param stated only what the file gives, which is what a table shows
 * @param partial the words for each stated emission of which the file gives only some fields
 */
public record Replayed(
    Scenario scenario,
    Outcome expected,
    Outcome actual,
    Outcome stated,
    IdentityHashMap<Emitted, String> partial) {
  /** A run of which everything is expected. */
  public Replayed(Scenario scenario, Outcome expected, Outcome actual) {
    this(scenario, expected, actual, expected, new IdentityHashMap<>());
  }

  public boolean agrees() {
    return expected.equals(actual);
  }

  /** What the file expects at each step, with nothing that the file left out. */
  public List<List<String>> statedRows(Function<Emitted, String> inFull) {
    return stated.rows(
        scenario.input().size(), one -> partial.getOrDefault(one, inFull.apply(one)));
  }

  /** The two outcomes as a table. */
  String difference() {
    List<String> input = scenario.input().stream().map(String::valueOf).toList();
    String note =
        actual.stop().stream().map(stop -> "the engine threw " + stop.cause()).findAny().orElse("");
    List<List<String>> rows = actual.rows(input.size(), String::valueOf);
    OptionalInt first =
        new Comparison(input, expected.rows(input.size(), String::valueOf), rows, note)
            .firstDifference();
    Comparison shown = new Comparison(input, statedRows(String::valueOf), rows, note);
    String order = first.isEmpty() ? "\n\n  The same emissions are listed in another order." : "";
    return "  " + scenario.job() + "\n\n" + shown.table("actual", first.orElse(-1)) + order;
  }
}
