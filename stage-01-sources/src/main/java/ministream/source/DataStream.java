package ministream.source;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * A plan for a stream: a source and the operators after it. A plan is immutable and does nothing
 * until it is run, and every run starts from fresh state.
 *
 * @param <V> the type of the events' values
 */
public final class DataStream<V> {
  private final Source<V> source;

  private DataStream(Source<V> source) {
    this.source = Objects.requireNonNull(source, "source");
  }

  /** A stream with an event for each item. The items are read one at a time, anew on each run. */
  public static <V> DataStream<V> from(
      Iterable<? extends V> items, ToLongFunction<? super V> timestampOf) {
    Objects.requireNonNull(timestampOf, "timestampOf");
    return fromSource(
        new LazySource<V, V>(items, item -> Element.event(item, timestampOf.applyAsLong(item))));
  }

  /** A stream of ready-made events and markers. */
  public static <V> DataStream<V> from(Iterable<? extends Element<V>> elements) {
    return fromSource(new LazySource<Element<V>, V>(elements, element -> element));
  }

  /** As {@link #from(Iterable, ToLongFunction)}, for items that carry an {@link Instant}. */
  public static <V> DataStream<V> fromInstants(
      Iterable<? extends V> items, Function<? super V, Instant> instantOf) {
    Objects.requireNonNull(instantOf, "instantOf");
    return from(items, item -> Millis.of(instantOf.apply(item)));
  }

  /** A stream from a source of your own. */
  public static <V> DataStream<V> fromSource(Source<V> source) {
    return new DataStream<>(source);
  }

  /** Replaces each value by the function's result. */
  public <R> DataStream<R> map(Function<? super V, ? extends R> function) {
    Objects.requireNonNull(function, "function");
    return transform(next -> Transforms.map(function, next));
  }

  /** Keeps the events whose value meets the condition. */
  public DataStream<V> filter(Predicate<? super V> condition) {
    Objects.requireNonNull(condition, "condition");
    return transform(next -> Transforms.filter(condition, next));
  }

  /** Replaces each event by any number of events with the same timestamp. */
  public <R> DataStream<R> flatMap(Function<? super V, ? extends Iterable<? extends R>> function) {
    Objects.requireNonNull(function, "function");
    return transform(next -> Transforms.flatMap(function, next));
  }

  /** Hands each value to the action once the plan runs. The stream goes on unchanged. */
  public DataStream<V> sink(Consumer<? super V> action) {
    Objects.requireNonNull(action, "action");
    return transform(next -> new SinkOperator<>(action, next));
  }

  /**
   * Feeds a side branch with this stream, which itself goes on unchanged.
   *
   * @param name names the branch if it fails
   * @param plan builds the branch on the stream that it is given, once for each run
   */
  public DataStream<V> branch(String name, Function<DataStream<V>, ? extends DataStream<?>> plan) {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(plan, "plan");
    return transform(next -> new BranchOperator<>(new Branch<>(name, plan), next));
  }

  /**
   * Adds an operator of your own.
   *
   * @param operator makes a new operator, for each run, that feeds the receiver it is given
   */
  public <R> DataStream<R> transform(Function<Receiver<R>, Receiver<V>> operator) {
    Objects.requireNonNull(operator, "operator");
    return fromSource(next -> open(operator.apply(next)));
  }

  /** Lets a later stage's step, such as {@code keyBy(...)}, take its place in a chain of calls. */
  public <R> R apply(Function<? super DataStream<V>, R> step) {
    return step.apply(this);
  }

  /** Builds a fresh chain of operators that ends in the receiver. The cursor drives it. */
  public Cursor open(Receiver<V> receiver) {
    return source.open(receiver);
  }

  /** Runs the plan to the end of its input, for what its sinks do. */
  public void run() {
    runToEnd(element -> {});
  }

  /** Runs the plan and returns the values that came out. */
  public List<V> collect() {
    List<V> values = new ArrayList<>();
    runToEnd(
        element -> {
          if (element instanceof Event<V> event) {
            values.add(event.value());
          }
        });
    return values;
  }

  /** Runs the plan and returns all that came out, with timestamps and markers. */
  public List<Element<V>> collectElements() {
    List<Element<V>> elements = new ArrayList<>();
    runToEnd(elements::add);
    return elements;
  }

  /** Builds the chain and feeds it what there is to pull, leaving it open for pushed input. */
  void feed() {
    open(new Terminal<>(element -> {})).drain();
  }

  private void runToEnd(Consumer<Element<V>> observer) {
    Terminal<V> terminal = new Terminal<>(observer);
    open(terminal).drain();
    if (!terminal.hasEnded()) {
      throw new IllegalStateException(
          "the input stopped without onEnd(). A source must signal its end, and a plan that reads"
              + " a PushSource is run with that source's start(plan)");
    }
  }
}
