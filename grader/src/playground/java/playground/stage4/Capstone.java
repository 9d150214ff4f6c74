package playground.stage4;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.StateMode;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;

/** The items that are popular in each hour. Its argument is the watermark's delay in seconds. */
public final class Capstone {
  private static final long POPULAR = 1500;

  private Capstone() {}

  public static void main(String[] arguments) {
    String seconds = arguments.length == 0 ? "10" : String.join(" ", arguments);
    if (!seconds.matches("\\d{1,9}")) {
      System.err.println("Give the delay in whole seconds, such as 120, not " + seconds);
      System.exit(2);
    }
    run(Click.generate(), Duration.ofSeconds(Long.parseLong(seconds)), System.out::println);
  }

  static void run(List<Click> clicks, Duration delay, Consumer<String> print) {
    List<Click> late = new ArrayList<>();
    var keepingLateClicks =
        WindowConfiguration.<Click>builder()
            .stateMode(StateMode.ACCUMULATING) // The builder's default is DISCARDING.
            .onLateEvent((click, time) -> late.add(click))
            .build();
    AtomicLong now = new AtomicLong();

    DataStream.from(clicks, Click::time)
        .sink(click -> now.set(click.arrival()))
        .apply(watermarks(delay))
        .apply(finalWatermark())
        .apply(keyBy(Click::item))
        .window(TumblingWindows.of(Duration.ofHours(1)))
        .emissions(Aggregators.count(), keepingLateClicks)
        .filter(count -> count.result() >= POPULAR)
        .map(count -> line(count, now.get()))
        .sink(print)
        .run();

    print.accept("late: %s of %s clicks".formatted(late.size(), clicks.size()));
  }

  private static String line(WindowEmission<String, Long> count, long now) {
    return "%s  %-6s %s, reported at %s"
        .formatted(timeOfDay(count.window().start()), count.key(), count.result(), timeOfDay(now));
  }

  private static String timeOfDay(long time) {
    return DateTimeFormatter.ISO_LOCAL_TIME.format(
        LocalTime.ofInstant(Instant.ofEpochSecond(time / 1000), ZoneOffset.UTC));
  }
}
