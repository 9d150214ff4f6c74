package ministream.tests.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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
  private UnaryOperator<List<String>> view = UnaryOperator.identity();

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

  /** A script for a function, which gives one answer a row. */
  public static <E> Script<E> ofCalls(String setting, Function<E, ?> function) {
    return new Script<>(
        setting,
        (input, actual) -> {
          for (int at = 0; at < input.size(); at++) {
            actual.add(at, function.apply(input.get(at)));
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
  public Script<E> only(Predicate<String> shown) {
    return seenAs(row -> row.stream().filter(shown).toList());
  }

  /** Leaves the order of each row's outputs to another test. */
  public Script<E> inAnyOrder() {
    return seenAs(row -> row.stream().sorted().toList());
  }

  private Script<E> seenAs(UnaryOperator<List<String>> next) {
    UnaryOperator<List<String>> before = view;
    view = row -> next.apply(before.apply(row));
    return this;
  }

  /**
   * Runs it.
   *
   * @param lesson the rule that is being checked; it is shown above the table
   */
  public void check(String lesson) {
    Oracle.agreesOn(new ListTrial<>(setting, input, viewed(this::expect), viewed(engine)), lesson);
  }

  private void expect(List<E> elements, Transcript expected) {
    for (int at = 0; at <= elements.size(); at++) {
      expected.rows().get(at).addAll(at < elements.size() ? outputs.get(at) : last);
    }
  }

  private BiConsumer<List<E>, Transcript> viewed(BiConsumer<List<E>, Transcript> side) {
    return (elements, transcript) -> {
      try {
        side.accept(elements, transcript);
      } finally {
        for (List<String> row : transcript.rows()) {
          List<String> shown = List.copyOf(view.apply(row));
          row.clear();
          row.addAll(shown);
        }
      }
    };
  }
}
