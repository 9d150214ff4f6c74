package ministream.grader.explore.replay;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;

/**
 * An expectation as it is shown, with nothing that its file left out.
 *
 * @param partial the words for each emission of which the file gives only some fields
 */
public record Stated(Outcome outcome, IdentityHashMap<Emitted, String> partial) {
  /** As {@link Outcome#rows}. */
  public List<List<String>> rows(int length, Function<Emitted, String> inFull) {
    return outcome.rows(length, emitted -> partial.getOrDefault(emitted, inFull.apply(emitted)));
  }
}
