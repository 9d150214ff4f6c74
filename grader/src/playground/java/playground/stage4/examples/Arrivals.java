package playground.stage4.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.processingTime;
import static ministream.window.Windows.windowAll;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import ministream.source.PushSource;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;

/** Counts the messages that arrive in each second. They have no timestamps of their own. */
public final class Arrivals {

  private Arrivals() {}

  public static void main(String[] arguments) {

    AtomicLong clock = new AtomicLong(); // A real program passes System::currentTimeMillis.
    PushSource<String> source = PushSource.create(message -> 0, clock::get);
    source.start(
        source.stream()
            .apply(processingTime())
            .apply(finalWatermark())
            .apply(windowAll(TumblingWindows.of(Duration.ofSeconds(1))))
            .aggregate(Aggregators.count())
            .emissions()
            .sink(second -> System.out.println(second.window() + " " + second.result())));

    for (String message : List.of("a", "b", "c", "d", "e")) {
      source.emit(message);
      clock.addAndGet(400);
    }
    source.tick(); // This closes the last second, though no message has come.
    source.stop();
  }
}
