package ministream.window;

import java.util.function.ToLongFunction;

/** Adds up whole numbers, and throws rather than overflow. The total is an array's one element. */
record ExactSum<V>(String name, ToLongFunction<? super V> amountOf)
    implements BuiltInAggregator<V, long[], Long> {
  @Override
  public boolean mergesInConstantTime() {
    return true;
  }

  @Override
  public long[] create() {
    return new long[1];
  }

  @Override
  public long[] add(long[] total, V value) {
    total[0] = Math.addExact(total[0], amountOf.applyAsLong(value));
    return total;
  }

  @Override
  public long[] merge(long[] earlier, long[] later) {
    earlier[0] = Math.addExact(earlier[0], later[0]);
    return earlier;
  }

  @Override
  public Long result(long[] total) {
    return total[0];
  }
}
