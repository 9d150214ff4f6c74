package ministream.tests.supplied;

import java.util.List;
import ministream.source.Element;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.Layout;
import ministream.window.WindowAssigner;
import ministream.window.WindowedStream;
import ministream.window.Windows;

/**
 * Small jobs for tests of the API. Each value is a number, and by default also its own timestamp.
 */
final class Readings {
  /** Tumbling windows of size 10 that need no exercise to be written. */
  static final WindowAssigner TENS = Layout.tumbling(10, 0)::windowsHolding;

  private Readings() {}

  static Element<Integer> at(int timestamp) {
    return Element.event(timestamp, timestamp);
  }

  /** The input under the one key "a", in windows of size 10. */
  static WindowedStream<String, Integer> inTens(List<Element<Integer>> input) {
    return Streams.of(input).apply(Windows.keyBy(value -> "a")).window(TENS);
  }
}
