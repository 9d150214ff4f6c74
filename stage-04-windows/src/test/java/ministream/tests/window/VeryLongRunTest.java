package ministream.tests.window;

import static ministream.source.Element.watermark;
import static ministream.tests.window.Readings.TENS;
import static ministream.tests.window.Readings.at;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import ministream.source.Element;
import ministream.source.Receiver;
import ministream.source.Watermark;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.Layout;
import org.junit.jupiter.api.Test;

/** A store that is right for a few panes must also be right for many, and for ever. */
@Exercise("4.3")
class VeryLongRunTest {
  // Few enough that a store which scans all its panes for each event stays far below the limit.
  private static final int KEYS = 2100;
  private static final int WINDOWS = 4200;

  /** Below a quarter of the usual size, or Linux may hand out a full stack that it has cached. */
  private static final long SMALL_STACK_BYTES = 224 << 10;

  /** How many panes one watermark fires, after so many events. Each value is its own key. */
  private static int firings(int events, IntUnaryOperator timestampOf) {
    List<Element<Integer>> input = new ArrayList<>();
    IntStream.range(0, events)
        .forEach(key -> input.add(Element.event(key, timestampOf.applyAsInt(key))));
    input.add(watermark(10L * events));
    var fired =
        runWindows(
            Streams.of(input).apply(keyBy(value -> value)).window(TENS).aggregate(List::size));
    assertThat(fired.retainedPanes())
        .as("the panes kept, after all %s have expired", events)
        .isZero();
    return fired.size();
  }

  @Test
  void nothingIsKeptOfAWindowThatHasExpired() {
    Receiver<Integer> head =
        Streams.open(
            stream ->
                stream
                    .apply(keyBy(value -> value))
                    .window(Layout.sliding(20, 10, 0)::windowsHolding)
                    .emissions(),
            Streams.ignoring());
    at(Integer.MAX_VALUE).sendTo(head); // The first windows to open stay open.

    Leaks.assertNoneIn(
        head,
        round -> {
          int start = 20 * round;
          List.<Element<Integer>>of(
                  at(start), watermark(start + 10L), at(start + 1), watermark(start + 20L))
              .forEach(element -> element.sendTo(head));
        },
        "Let go of an expired window's panes, its keys and the window itself.");
  }

  @Test
  void theKeysOfExpiredPanesCanBeCollected() {
    Receiver<Object> head =
        Streams.open(
            stream -> stream.apply(keyBy(value -> value, OddKeys.ORDER)).window(TENS).emissions(),
            Streams.ignoring());
    List<WeakReference<Object>> keys = new ArrayList<>();
    for (int round = 0; round < Leaks.ROUNDS; round++) {
      Object key = "key " + round;
      keys.add(new WeakReference<>(key));
      head.onEvent(key, 10L * round);
      head.onMarker(new Watermark(10L * round + 10));
    }
    WeakReference<Object> unused = new WeakReference<>(new Object());

    System.gc();

    // A cache may hold the latest keys, and a JVM may be told to ignore the call above.
    assertThat(keys.get(100).refersTo(null) || !unused.refersTo(null))
        .as(
            "whether a key was freed, long after its pane expired. A static field or a subList may hold it")
        .isTrue();
    head.onEnd(); // This keeps the operator itself from being collected.
  }

  @Test
  void twoRunsAtOnceShareNoPanes() {
    Streams.assertRunsShareNothing(
        stream -> stream.apply(keyBy(value -> "a")).window(TENS).emissions(),
        List.of(at(1), at(12), watermark(10), watermark(20)));
  }

  @Test
  void aWindowMayHaveAnyNumberOfKeys() {
    assertThat(firings(KEYS, key -> 0)).as("the panes that fired").isEqualTo(KEYS);
  }

  @Test
  void oneWatermarkMayFireAnyNumberOfWindows() throws Throwable {
    assertThat(firings(3, key -> 10 * key)).as("the panes that fired").isEqualTo(3);

    // A call for each window overflows a small stack as a real job's windows would a usual one.
    FutureTask<Integer> run = new FutureTask<>(() -> firings(WINDOWS, key -> 10 * key));
    Thread thread = new Thread(null, run, "small stack", SMALL_STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    try {
      assertThat(run.get()).as("the panes that fired").isEqualTo(WINDOWS);
    } catch (ExecutionException e) {
      throw e.getCause();
    }
  }
}
