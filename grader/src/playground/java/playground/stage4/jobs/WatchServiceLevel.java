package playground.stage4.jobs;

import static ministream.window.Windows.runWindows;
import static playground.stage4.jobs.ShopDay.MINUTE;
import static playground.stage4.jobs.ShopDay.OPENING;
import static playground.stage4.jobs.ShopDay.SECOND;

import java.time.Duration;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import ministream.window.WindowEmission;
import ministream.window.jobs.ServiceLevel;
import ministream.window.jobs.ServiceLevel.Scan;

/**
 * Runs job 3 on two hours of scans. It prints the results for one minute, and then what the job has
 * lost and what it holds.
 */
public final class WatchServiceLevel {
  private static final long WATCHED_MINUTE = OPENING + 30 * MINUTE;

  private WatchServiceLevel() {}

  public static void main(String[] arguments) {
    run(System.out::println);
  }

  static void run(Consumer<String> print) {
    Random random = new Random(7);
    var day =
        new ShopDay<>(
            Duration.ofHours(2),
            time -> new Scan("depot " + time / SECOND % 10, time),
            () -> timeOnTheWay(random));

    print.accept("The results for the minute from 08:30, in which each depot scans 6 parcels");
    var fired =
        runWindows(
            ServiceLevel.plan(day.stream()),
            emission -> {
              if (emission.window().start() == WATCHED_MINUTE) {
                print.accept(day.logged(line(emission)));
              }
            });

    int scans = day.values().size();
    print.accept(
        day.logged(
            String.format(
                Locale.ROOT,
                "%s of %s scans were late (%.1f%%), and %s panes are in memory",
                fired.late().size(),
                scans,
                100.0 * fired.late().size() / scans,
                fired.retainedPanes())));
  }

  private static String line(WindowEmission<String, Long> emission) {
    return "%s  %-10s %s".formatted(emission.key(), emission.type(), emission.result());
  }

  private static long timeOnTheWay(Random random) {
    int kind = random.nextInt(100);
    if (kind < 85) {
      return random.nextLong(5 * SECOND);
    } else if (kind < 95) {
      return random.nextLong(2 * MINUTE, 3 * MINUTE);
    }
    return kind < 99
        ? random.nextLong(6 * MINUTE, 8 * MINUTE)
        : random.nextLong(30 * MINUTE, 40 * MINUTE);
  }
}
