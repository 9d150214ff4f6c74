package playground.stage4;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.StateMode;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;

/** The three most clicked items of each hour. Its argument is the watermark's delay in seconds. */
public final class Capstone {
  private static final TumblingWindows HOURS = TumblingWindows.of(Duration.ofHours(1));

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

    DataStream<WindowEmission<String, Long>> clicksPerItem =
        DataStream.from(clicks, Click::time)
            .apply(watermarks(delay))
            .apply(finalWatermark())
            .apply(keyBy(Click::item))
            .window(HOURS)
            .emissions(Aggregators.count(), keepingLateClicks);

    // A count has the last moment of its hour as its timestamp, so a second window collects them.
    clicksPerItem
        .apply(keyBy(count -> "all items"))
        .window(HOURS)
        .aggregate(Capstone::topThree)
        .emissions()
        .map(hour -> timeOfDay(hour.window().start()) + "  " + hour.result())
        .sink(print)
        .run();

    print.accept("late: %s of %s clicks".formatted(late.size(), clicks.size()));
  }

  private static String topThree(List<WindowEmission<String, Long>> counts) {
    // The counts arrive in the order of their items, which the sort keeps where they are equal.
    return counts.stream()
        .sorted(Comparator.comparing(WindowEmission::result, Comparator.reverseOrder()))
        .limit(3)
        .map(count -> count.key() + " " + count.result())
        .collect(Collectors.joining(", "));
  }

  private static LocalTime timeOfDay(long time) {
    return LocalTime.ofInstant(Instant.ofEpochMilli(time), ZoneOffset.UTC);
  }
}
