package ministream.window;

import java.util.ArrayList;
import java.util.List;

/** What a count window keeps of one key's last values. There are three ways to keep them. */
abstract class LastValues<V, R> {
  /** Up to this many overlapping windows, folding each anew is as quick as merging. */
  private static final int SMALL_OVERLAP = 10;

  /** How many events the key has had since its last result. */
  long newEvents;

  abstract void add(V value);

  abstract R result();

  static <V, A, R> LastValues<V, R> of(long size, long slide, Aggregator<? super V, A, R> folding) {
    if (slide >= size) {
      return new Folded<>(folding);
    }
    return size / slide > SMALL_OVERLAP
            && folding instanceof BuiltInAggregator<? super V, A, R> builtIn
            && builtIn.mergesInConstantTime()
        ? new TwoStacks<>(size, builtIn)
        : new Ring<>(size, folding);
  }

  /** For windows that do not overlap: one accumulator, which serves one window. */
  private static final class Folded<V, A, R> extends LastValues<V, R> {
    private final Aggregator<? super V, A, R> aggregator;
    private A accumulator;

    Folded(Aggregator<? super V, A, R> aggregator) {
      this.aggregator = aggregator;
      this.accumulator = aggregator.create();
    }

    @Override
    void add(V value) {
      accumulator = aggregator.add(accumulator, value);
    }

    @Override
    R result() {
      return aggregator.result(accumulator);
    }
  }

  /** The values themselves. A new value takes the oldest one's place, and a result folds all. */
  private static final class Ring<V, A, R> extends LastValues<V, R> {
    private final long size;
    private final Aggregator<? super V, A, R> aggregator;
    private final List<V> values = new ArrayList<>();
    private int oldest;

    Ring(long size, Aggregator<? super V, A, R> aggregator) {
      this.size = size;
      this.aggregator = aggregator;
    }

    @Override
    void add(V value) {
      if (values.size() < size) {
        values.add(value);
      } else {
        values.set(oldest, value);
        oldest = (oldest + 1) % values.size();
      }
    }

    @Override
    R result() {
      A accumulator = aggregator.create();
      for (int age = 0; age < values.size(); age++) {
        accumulator = aggregator.add(accumulator, values.get((oldest + age) % values.size()));
      }
      return aggregator.result(accumulator);
    }
  }

  /** A queue made of two stacks. An event costs the same on average, however large the window. */
  private static final class TwoStacks<V, A, R> extends LastValues<V, R> {
    private final long size;
    private final MergingAggregator<? super V, A, R> aggregator;

    /** Each accumulator holds its own value and the values below it. The oldest is on top. */
    private final List<A> older = new ArrayList<>();

    private final List<V> newer = new ArrayList<>();
    private A allNewer;

    TwoStacks(long size, MergingAggregator<? super V, A, R> aggregator) {
      this.size = size;
      this.aggregator = aggregator;
      this.allNewer = aggregator.create();
    }

    @Override
    void add(V value) {
      if (newer.size() == size) {
        while (!newer.isEmpty()) {
          A own = aggregator.add(aggregator.create(), newer.remove(newer.size() - 1));
          older.add(withAllOlder(own));
        }
        allNewer = aggregator.create();
      }
      if (older.size() + newer.size() == size) {
        older.remove(older.size() - 1);
      }
      newer.add(value);
      allNewer = aggregator.add(allNewer, value);
    }

    @Override
    R result() {
      return aggregator.result(aggregator.merge(withAllOlder(aggregator.create()), allNewer));
    }

    private A withAllOlder(A first) {
      return older.isEmpty() ? first : aggregator.merge(first, older.get(older.size() - 1));
    }
  }
}
