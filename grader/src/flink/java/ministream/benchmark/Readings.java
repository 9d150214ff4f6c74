package ministream.benchmark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import ministream.source.Element;
import ministream.source.Watermark;
import org.apache.flink.api.java.tuple.Tuple2;

/**
 * The input: an event a millisecond, none late, and a last watermark that closes every window. A
 * value is a key and an amount, in a tuple because Flink has a serialiser made for those.
 */
record Readings(long events) implements Iterable<Element<Tuple2<Integer, Long>>> {
  static final int KEYS = 1_000;
  static final int DISORDER = 500;
  private static final int EVENTS_PER_WATERMARK = 100;

  /** All of it in memory, so that making it is no part of what is timed. */
  List<Element<Tuple2<Integer, Long>>> inMemory() {
    List<Element<Tuple2<Integer, Long>>> elements = new ArrayList<>();
    forEach(elements::add);
    return elements;
  }

  @Override
  public Iterator<Element<Tuple2<Integer, Long>>> iterator() {
    return new Iterator<>() {
      private final SplittableRandom random = new SplittableRandom(4711);
      private final List<Integer> keys = IntStream.range(0, KEYS).boxed().toList();
      private long now;
      private long watermark;

      @Override
      public boolean hasNext() {
        return watermark != Watermark.END.time();
      }

      @Override
      public Element<Tuple2<Integer, Long>> next() {
        if (now == events || now == watermark + EVENTS_PER_WATERMARK) {
          watermark = now == events ? Watermark.END.time() : now;
          return Element.watermark(watermark);
        }
        var value = Tuple2.of(keys.get(random.nextInt(KEYS)), random.nextLong(1, 100));
        return Element.event(value, now++ + random.nextInt(DISORDER + 1));
      }
    };
  }
}
