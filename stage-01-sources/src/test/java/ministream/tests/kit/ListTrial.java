package ministream.tests.kit;

import java.util.List;
import java.util.function.BiConsumer;
import ministream.tests.report.Comparison;
import ministream.tests.report.StageFrames;
import ministream.tests.report.Unwritten;

/**
 * A trial whose two sides are functions of a list.
 *
 * @param oracle fills in what should come out, and calls nothing that a learner writes
 * @param engine fills in what does come out
 */
public record ListTrial<E>(
    String setting,
    List<E> input,
    BiConsumer<List<E>, Transcript> oracle,
    BiConsumer<List<E>, Transcript> engine)
    implements Trial {

  @Override
  public Comparison compare() {
    Transcript expected = new Transcript(input.size());
    Transcript actual = new Transcript(input.size());
    oracle.accept(input, expected);
    String note = "";
    try {
      engine.accept(input, actual);
    } catch (RuntimeException e) {
      if (Unwritten.in(e).isPresent()) {
        throw e;
      }
      actual.addHere("threw (see below)");
      note = "your code threw " + StageFrames.explain(e);
    }
    if (expected.rows().equals(actual.rows())) {
      return Comparison.agreeing(input.size());
    }
    return new Comparison(
        input.stream().map(String::valueOf).toList(), expected.rows(), actual.rows(), note);
  }

  @Override
  public Trial without(int from, int to) {
    return new ListTrial<>(setting, Trial.cut(input, from, to), oracle, engine);
  }
}
