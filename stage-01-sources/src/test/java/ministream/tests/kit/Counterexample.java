package ministream.tests.kit;

import java.util.Optional;

/** An input on which the code and the oracle disagree, laid out as a table. */
public final class Counterexample extends Explanation {
  private static final long serialVersionUID = 1;

  private final String scenario;

  Counterexample(String table, Optional<String> scenario) {
    super(table);
    this.scenario = scenario.orElse("");
  }

  /** The input as a line for {@code de replay}, where it can be written as one. */
  public Optional<String> scenario() {
    return Optional.of(scenario).filter(line -> !line.isEmpty());
  }
}
