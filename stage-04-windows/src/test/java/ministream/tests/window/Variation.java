package ministream.tests.window;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import ministream.tests.kit.OddValues;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Scenario;
import ministream.window.WindowAssigner;

/** Something that a user's job may have and a scenario cannot say. {@link VariedRun} applies it. */
public interface Variation {
  Variation NONE = Job::toString;

  /** The stream carries null for each value that reads "null". */
  Variation NULL_VALUES = job -> job + "; the values are null";

  /** What is being run, for the line above a table. */
  String describe(Job job);

  default Outcome expected(Scenario scenario) {
    return BatchOracle.run(scenario);
  }

  /** The engine's outcome, with anything that the rules leave open put as the oracle has it. */
  default Outcome settled(Outcome actual) {
    return actual;
  }

  default WindowAssigner assigner(Job job) {
    return job.layout().assignerForOperatorTests();
  }

  /** The key that the engine gets. */
  default Object keyOf(Literal name) {
    return name;
  }

  default Literal nameOf(Object key) {
    return (Literal) key;
  }

  default Comparator<Object> keyOrder() {
    return Comparator.comparing(this::nameOf);
  }

  /** The job's function. */
  default Object resultOf(List<Literal> values) {
    return values;
  }

  /** A result, as a table shows it. */
  default String show(List<Literal> values) {
    return values.toString();
  }

  /** A second job, which gets each element just before the one that is tested. */
  default Optional<Job> neighbour() {
    return Optional.empty();
  }

  /** A function that gives one result, whatever the values. */
  record ConstantResult(Object result) implements Variation {
    @Override
    public String describe(Job job) {
      return job + "; the function always returns " + result;
    }

    @Override
    public Object resultOf(List<Literal> values) {
      return result;
    }

    @Override
    public String show(List<Literal> values) {
      return String.valueOf(result);
    }
  }

  /** A function whose results are all equal, though each has its own values. */
  record EqualResults() implements Variation {
    @Override
    public String describe(Job job) {
      return job + "; equals does not tell the results apart";
    }

    @Override
    public Object resultOf(List<Literal> values) {
      return new OddValues.Equal(values);
    }
  }

  /** Another job that runs at the same time, on the same input. */
  record Beside(Job other) implements Variation {
    @Override
    public String describe(Job job) {
      return job
          + "\n  Each element goes first to a second job: "
          + other
          + "\n  That job counts its events, orders its keys in reverse, and gets each tick tripled.";
    }

    @Override
    public Optional<Job> neighbour() {
      return Optional.of(other);
    }
  }
}
