package playground.stage4.jobs;

import static playground.stage4.jobs.ShopDay.hourAndMinute;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import ministream.window.jobs.AccountMonitor;
import ministream.window.jobs.AccountMonitor.Payment;
import ministream.window.jobs.AccountMonitor.Total;

/**
 * Runs job 2 on 18 minutes of payments by a busy account and a quiet one, and prints its writes,
 * its alerts and its dead letters.
 */
public final class WatchMonitor {
  private WatchMonitor() {}

  public static void main(String[] arguments) {
    run(System.out::println);
  }

  static void run(Consumer<String> print) {
    Random random = new Random(7);
    var day =
        new ShopDay<>(
            Duration.ofMinutes(18),
            time ->
                new Payment(
                    random.nextInt(30) > 0 ? "busy" : "quiet", time, random.nextLong(1, 2500)),
            () -> ShopDay.usualWay(random));
    Consumer<String> log = text -> print.accept(day.logged(text));
    List<Total> writes = new ArrayList<>();

    print.accept("clock     what         account  time      cents");
    AccountMonitor.plan(
            day.stream(),
            alert -> log.accept(line("ALERT", alert.account(), alert.period(), "")),
            late -> log.accept(line("DEAD LETTER", late.account(), late.time(), late.cents())))
        .sink(writes::add)
        .sink(total -> log.accept(line("write", total.account(), total.period(), total.cents())))
        .run();
    log.accept(
        "the input has ended: %s writes for %s payments"
            .formatted(writes.size(), day.values().size()));
  }

  private static String line(String what, String account, long time, Object cents) {
    return "%-12s %-8s %s %9s".formatted(what, account, hourAndMinute(time), cents).stripTrailing();
  }
}
