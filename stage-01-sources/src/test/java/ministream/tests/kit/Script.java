package ministream.tests.kit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import ministream.source.DataStream;
import ministream.source.Element;

/**
 * A test that is written out row by row: an input, and what it should give. It fails as a table.
 */
public final class Script<E> {
  private final String setting;
  private final BiConsumer<List<E>, Transcript> engine;
  private final List<E> input = new ArrayList<>();
  private final List<List<String>> outputs = new ArrayList<>();
  private List<String> last = List.of();
  private Predicate<String> shown = output -> true;
  private boolean anyOrder;

  /**
   * A script for any code.
   *
   * @param setting what is being run, such as "watermarks(3)"
   * @param engine runs the input, and writes down what comes out
   */
  public Script(String setting, BiConsumer<List<E>, Transcript> engine) {
    this.setting = setting;
    this.engine = engine;
  }

  /** A script for a plan. It expects the end of the input to be passed on. */
  public static <V> Script<Element<V>> of(
      String setting, Function<DataStream<V>, DataStream<?>> plan) {
    return new Script<>(setting, Streams.through(plan)).atTheEnd("end");
  }

  /** A script for two plans that run at once. Each element goes to job A, and then to job B. */
  public static <V> Script<Element<V>> ofTwoJobs(
      String settingOfA,
      Function<DataStream<V>, DataStream<?>> planOfA,
      String settingOfB,
      Function<DataStream<V>, DataStream<?>> planOfB) {
    return new Script<>(
        "job A: " + settingOfA + "\n  job B: " + settingOfB, Streams.takingTurns(planOfA, planOfB));
  }

  /** A script for a function, which gives one answer a row. */
  public static <E> Script<E> ofCalls(String setting, Function<E, ?> function) {
    return new Script<>(
        setting,
        (input, actual) -> {
          AtomicInteger at = new AtomicInteger();
          actual.follow(at::get);
          for (; at.get() < input.size(); at.incrementAndGet()) {
            actual.addHere(function.apply(input.get(at.get())));
          }
        });
  }

  public Script<E> on(E element, String... expected) {
    input.add(element);
    outputs.add(List.of(expected));
    return this;
  }

  public Script<E> atTheEnd(String... expected) {
    last = List.of(expected);
    return this;
  }

  /** Looks only at some of the outputs, and leaves the others to other tests. */
  public Script<E> only(Predicate<String> wanted) {
    shown = wanted;
    return this;
  }

  /** Leaves the order of each row's outputs to another test. */
  public Script<E> inAnyOrder() {
    anyOrder = true;
    return this;
  }

  /**
   * Runs it.
   *
   * @param lesson the rule that is being checked; it is shown above the table
   */
  public void check(String lesson) {
    Oracle.agreesOn(new ListTrial<>(setting, input, this::expect, this::run), lesson);
  }

  private List<String> expectedAt(int row) {
    List<String> expected = new ArrayList<>(row < input.size() ? outputs.get(row) : last);
    expected.removeIf(shown.negate());
    return expected;
  }

  private void expect(List<E> elements, Transcript expected) {
    for (int at = 0; at <= elements.size(); at++) {
      expected.rows().get(at).addAll(expectedAt(at));
    }
  }

  private void run(List<E> elements, Transcript actual) {
    try {
      engine.accept(elements, actual);
    } finally {
      for (int at = 0; at <= elements.size(); at++) {
        List<String> row = actual.rows().get(at);
        row.removeIf(shown.negate());
        if (anyOrder && sorted(row).equals(sorted(expectedAt(at)))) {
          Collections.copy(row, expectedAt(at));
        }
      }
    }
  }

  private static List<String> sorted(List<String> row) {
    List<String> copy = new ArrayList<>(row);
    Collections.sort(copy);
    return copy;
  }
}
