package ministream.window;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import ministream.keyby.Keyed;
import ministream.keyby.KeyedStream;
import ministream.source.DataStream;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.StreamException;

/** A keyed stream with count windows, waiting to be told what to compute. */
public final class CountWindows<K, V> {
  private final KeyedStream<K, V> keyed;
  private final long size;
  private final long slide;

  CountWindows(KeyedStream<K, V> keyed, long size, long slide) {
    this.keyed = keyed;
    this.size = Require.positive(size, "size");
    this.slide = Require.positive(slide, "slide");
  }

  /** A result for each window, with the timestamp of its last event. */
  public <R> DataStream<Keyed<K, R>> aggregate(Aggregator<? super V, ?, R> aggregator) {
    Objects.requireNonNull(aggregator, "aggregator");
    return keyed.stream().transform(next -> new CountOperator<>(aggregator, next));
  }

  /** The same, with a function of the list of a window's values. */
  public <R> DataStream<Keyed<K, R>> aggregate(Function<? super List<V>, ? extends R> function) {
    return aggregate(Aggregators.<V, R>ofList(function));
  }

  private final class CountOperator<R> extends Operator<V, Keyed<K, R>> {
    private final Aggregator<? super V, ?, R> aggregator;
    private final Map<K, LastValues<V, R>> byKey = new HashMap<>();

    CountOperator(Aggregator<? super V, ?, R> aggregator, Receiver<Keyed<K, R>> downstream) {
      super(downstream);
      this.aggregator = aggregator;
    }

    @Override
    public void onEvent(V value, long timestamp) {
      K key = keyed.keyOf(value);
      try {
        var values = byKey.computeIfAbsent(key, any -> LastValues.of(size, slide, aggregator));
        long eventsToCome = slide - ++values.newEvents;
        if (eventsToCome < size) { // Otherwise the event lies between two windows.
          values.add(value);
        }
        if (eventsToCome == 0) {
          values.newEvents = 0;
          if (slide >= size) {
            byKey.remove(key);
          }
          downstream.onEvent(new Keyed<>(key, values.result()), timestamp);
        }
      } catch (RuntimeException e) {
        throw new StreamException("key " + key + ", count window of " + size, e);
      }
    }

    @Override
    public void onEnd() {
      long leftOver = byKey.values().stream().mapToLong(values -> values.newEvents).sum();
      String cause = "A key's count window fires once in every " + slide + " events.";
      StreamedRun.report(leftOver, "event", "left over when the input ended. " + cause);
      downstream.onEnd();
    }
  }
}
