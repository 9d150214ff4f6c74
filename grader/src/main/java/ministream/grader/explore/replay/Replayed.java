package ministream.grader.explore.replay;

import java.util.List;
import ministream.tests.report.Comparison;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Scenario;

/**
 * A scenario that has been run.
 *
 * @param expected what its file expects, or the oracle if the file expects nothing
 */
public record Replayed(Scenario scenario, Outcome expected, Outcome actual) {
  public boolean agrees() {
    return expected.equals(actual);
  }

  /** The two outcomes as a table. */
  String difference() {
    List<String> input = scenario.input().stream().map(String::valueOf).toList();
    String note =
        actual.stop().stream().map(stop -> "the engine threw " + stop.cause()).findAny().orElse("");
    Comparison comparison =
        new Comparison(
            input,
            expected.rows(input.size(), String::valueOf),
            actual.rows(input.size(), String::valueOf),
            note);
    boolean sameRows = comparison.firstDifference().isEmpty();
    String order = sameRows ? "\n\n  The same emissions are listed in another order." : "";
    return "  " + scenario.job() + "\n\n" + comparison.table("actual") + order;
  }
}
