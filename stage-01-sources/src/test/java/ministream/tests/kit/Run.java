package ministream.tests.kit;

import java.util.function.Consumer;
import java.util.function.Function;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Receiver;

/**
 * Code that has been started, and takes its input an element at a time.
 *
 * @param root what is reachable from here is the code's memory
 * @param end signals the end of the input
 */
public record Run<E>(Object root, Consumer<E> step, Runnable end) {
  /** One that is not told of the end of its input. */
  public Run(Object root, Consumer<E> step) {
    this(root, step, () -> {});
  }

  /** A plan whose output goes to the receiver. */
  public static <V, R> Run<Element<V>> of(
      Function<DataStream<V>, DataStream<R>> plan, Receiver<R> end) {
    return of(Streams.open(plan, end));
  }

  /** A chain with this first link. */
  public static <V> Run<Element<V>> of(Receiver<V> head) {
    return new Run<>(head, element -> element.sendTo(head), head::onEnd);
  }
}
