package ministream.tests.report;

import java.util.List;
import java.util.stream.Stream;

/**
 * An input on which the code and the oracle disagree.
 *
 * @param heading goes above the table: the likely cause, and what was run
 */
public record Mismatch(String heading, Comparison comparison, String scenario) implements Failure {
  private static final int MOST_OUTPUTS = 400;

  @Override
  public String details() {
    return heading + "\n\n" + comparison.table("yours");
  }

  /** This, or if it is too large to send and store, the part of its table that is shown. */
  Failure bounded() {
    int outputs =
        Stream.concat(comparison.expected().stream(), comparison.actual().stream())
            .mapToInt(List::size)
            .sum();
    return comparison.input().size() <= Comparison.MOST_ROWS
            && outputs <= MOST_OUTPUTS
            && details().length() <= Other.MOST_CHARACTERS
        ? this
        : new Other(details().indent(-2).stripTrailing(), scenario);
  }
}
