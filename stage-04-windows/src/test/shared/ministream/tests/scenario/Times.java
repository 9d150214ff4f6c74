package ministream.tests.scenario;

import java.math.BigInteger;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;

/** Where in a scenario's input each moment of event time and of processing time falls. */
public final class Times {
  private final int length;
  private final Job job;
  private final NavigableMap<Long, Integer> advances = new TreeMap<>();
  private final NavigableMap<Integer, Long> watermarks = new TreeMap<>();
  private final NavigableMap<Integer, Long> highestTicks = new TreeMap<>();

  public Times(Scenario scenario) {
    this.length = scenario.input().size();
    this.job = scenario.job();
    long highestTick = Long.MIN_VALUE;
    for (int at = 0; at < length; at++) {
      Step step = scenario.input().get(at);
      if (step instanceof WatermarkAt watermark && advances.ceilingKey(watermark.time()) == null) {
        advances.put(watermark.time(), at);
        watermarks.put(at, watermark.time());
      } else if (step instanceof TickAt tick) {
        highestTick = Math.max(highestTick, tick.now());
        highestTicks.put(at, highestTick);
      }
    }
  }

  /** The index of the watermark that makes a window due, or the input's length if none does. */
  public int dueAt(long end) {
    Map.Entry<Long, Integer> first = advances.ceilingEntry(end);
    return first == null ? length : first.getValue();
  }

  /** Likewise, of the one that makes it expire. */
  public int expiresAt(long end) {
    return dueAt(job.expiryOf(end));
  }

  /** The watermark in force after the element at this index. There is none before the first. */
  public OptionalLong watermarkAfter(int at) {
    Map.Entry<Integer, Long> latest = watermarks.floorEntry(at);
    return latest == null ? OptionalLong.empty() : OptionalLong.of(latest.getValue());
  }

  /** The processing time that passes from one element to another. */
  BigInteger elapsed(int from, int to) {
    return highestTicks.isEmpty() ? BigInteger.ZERO : timeAt(to).subtract(timeAt(from));
  }

  private BigInteger timeAt(int at) {
    Map.Entry<Integer, Long> latest = highestTicks.floorEntry(at);
    return BigInteger.valueOf((latest == null ? highestTicks.firstEntry() : latest).getValue());
  }
}
