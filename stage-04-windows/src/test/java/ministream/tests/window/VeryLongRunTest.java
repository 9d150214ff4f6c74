package ministream.tests.window;

import static ministream.window.Windows.keyBy;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import ministream.source.Receiver;
import ministream.source.Watermark;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import org.junit.jupiter.api.Test;

/** A store that is right for a few panes must also be right for many, and for ever. */
@Exercise("4.3")
class VeryLongRunTest {
  private static final Layout TENS = Layout.tumbling(10, 0);

  // Few enough that a store which scans all its panes for each event stays far below the limit.
  private static final int KEYS = 2100;
  private static final int WINDOWS = 4200;
  private static final int OLD_KEYS = 1200;

  /** Below a quarter of the usual size, or Linux may hand out a full stack that it has cached. */
  private static final long SMALL_STACK_BYTES = 224 << 10;

  @Test
  @Rule("clean")
  void memoryDoesNotGrowWithTheInput() {
    PanesTest.CHECKS.memory(
        "Keep nothing for each element, and let go of an expired window, its panes and its keys.");
  }

  @Test
  @Rule("clean")
  void theKeysOfExpiredPanesCanBeCollected() {
    Script.ofCalls(
            TENS + "; %s windows, each with a new key, fire and expire".formatted(OLD_KEYS),
            (String question) -> isAnOldKeyCollected() ? "collected" : "still held")
        .on("the key of window 100, after System.gc()", "collected")
        .check("Nothing may refer to an old key. A static field or a subList can hold it unseen.");
  }

  private static boolean isAnOldKeyCollected() {
    Receiver<Object> head =
        Streams.open(
            stream ->
                stream
                    .apply(keyBy(value -> value, OddKeys.ORDER))
                    .window(TENS::windowsHolding)
                    .emissions(),
            Streams.ignoring());
    List<WeakReference<Object>> keys = new ArrayList<>();
    for (int round = 0; round < OLD_KEYS; round++) {
      Object key = "key " + round;
      keys.add(new WeakReference<>(key));
      head.onEvent(key, 10L * round + 5);
      head.onMarker(new Watermark(10L * round + 12));
    }
    WeakReference<Object> unused = new WeakReference<>(new Object());

    System.gc();

    // A cache may hold the latest keys, and a JVM may be told to ignore the call above.
    boolean collected = keys.get(100).refersTo(null) || !unused.refersTo(null);
    head.onEnd(); // This keeps the operator itself from being collected.
    return collected;
  }

  @Test
  @Rule("any-input")
  void aWindowMayHaveAnyNumberOfKeys() {
    new ManyPanes(TENS, KEYS, 0).check();
  }

  @Test
  @Rule("any-input")
  void oneWatermarkMayFireAnyNumberOfWindows() {
    new ManyPanes(TENS, 3, 10).run(); // Classes are loaded here, where the stack has room for that.
    ManyPanes many = new ManyPanes(TENS, WINDOWS, 10);

    many.check(
        () -> onASmallStack(many::run),
        "Take the windows in a loop: with no limit, and without a nested call for each.");
  }

  @Test
  @Rule("any-input")
  void anEventMayHaveAnyNumberOfWindows() {
    Crowd.OVERLAP.check(Job.of(Layout.sliding(10, 5, 0), 0));
  }

  /** A call for each window overflows a small stack as a real job's windows would a usual one. */
  private static String onASmallStack(Supplier<String> run) {
    try {
      return CompletableFuture.supplyAsync(run, VeryLongRunTest::startWithASmallStack).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof OutOfMemoryError full) {
        throw full;
      }
      throw e;
    }
  }

  private static void startWithASmallStack(Runnable run) {
    Thread thread = new Thread(null, run, "small stack", SMALL_STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
  }
}
