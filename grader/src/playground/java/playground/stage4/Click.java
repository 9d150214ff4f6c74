package playground.stage4;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * A click on an item in a web shop. Times are milliseconds since the epoch.
 *
 * @param time when it happened
 * @param arrival when it reached the server
 */
record Click(String item, long time, long arrival) {
  private static final List<String> ITEMS =
      List.of("kettle", "lamp", "mug", "rug", "stool", "teapot", "towel", "vase");
  private static final long OPENING = Instant.parse("2026-03-02T08:00:00Z").toEpochMilli();
  private static final int HOUR = (int) Duration.ofHours(1).toMillis();
  private static final int HOURS = 6;
  private static final int CLICKS = 60_000;

  /** Six hours of clicks, in the order of their arrival. Every call gives the same ones. */
  static List<Click> generate() {
    Random random = new Random(7);
    List<Click> clicks = new ArrayList<>();
    for (int i = 0; i < CLICKS; i++) {
      int sinceOpening = random.nextInt(HOURS * HOUR);
      long time = OPENING + sinceOpening;
      clicks.add(new Click(item(random, sinceOpening), time, time + timeOnTheWay(random)));
    }
    clicks.sort(Comparator.comparingLong(Click::arrival));
    return clicks;
  }

  /** A few items get most of the clicks, and which they are changes every quarter of an hour. */
  private static String item(Random random, int sinceOpening) {
    int rank = Math.min(random.nextInt(ITEMS.size()), random.nextInt(ITEMS.size()));
    return ITEMS.get((rank + sinceOpening / (HOUR / 4) * 3) % ITEMS.size());
  }

  /** Most clicks take seconds. Some wait in an app's batch, and some on a phone that is offline. */
  private static long timeOnTheWay(Random random) {
    int kind = random.nextInt(100);
    int mostSeconds = kind < 80 ? 5 : kind < 95 ? 2 * 60 : 40 * 60;
    return random.nextInt(mostSeconds * 1000);
  }
}
