package ministream.window.jobs;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Trigger.count;
import static ministream.window.Trigger.every;
import static ministream.window.Windows.keyBy;

import java.time.Duration;
import java.util.function.Consumer;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;

/** Job 2 of JOBS.md: what each account has paid in each period of ten minutes. */
public final class AccountMonitor {
  /** A total above this many cents calls for an alert. */
  public static final long LIMIT = 500_000;

  /** A payment of at least one cent, and when it happened. */
  public record Payment(String account, long time, long cents) {}

  /**
   * A write to the shop's table, which replaces the row of its account and period.
   *
   * @param period when the period starts
   */
  public record Total(String account, long period, long cents) {}

  /**
   * Says that an account's total in one period is above the limit.
   *
   * @param period when the period starts
   */
  public record Alert(String account, long period) {}

  private AccountMonitor() {}

  /**
   * The job. Its input has timestamps and ticks, but no watermarks.
   *
   * @param deadLetters takes the payments that no total counts
   */
  public static DataStream<Total> plan(
      DataStream<Payment> payments, Consumer<Alert> alerts, Consumer<Payment> deadLetters) {
    // >>> exercise 4.9b
    var runningTotals =
        WindowConfiguration.<Payment>builder()
            .trigger(count(10).or(every(Duration.ofSeconds(30))))
            .stateMode(ACCUMULATING)
            .allowedLateness(BOOKS_OPEN)
            .onLateEvent((payment, time) -> deadLetters.accept(payment))
            .build();

    return payments
        .apply(watermarks(USUAL_DISORDER))
        .apply(finalWatermark())
        .apply(keyBy(Payment::account))
        .window(PERIODS)
        .emissions(Aggregators.sum(Payment::cents), runningTotals)
        .map(sum -> new Total(sum.key(), sum.window().start(), sum.result()))
        .branch("alerts", totals -> firstAboveLimit(totals).sink(alerts));
    // <<< exercise 4.9b
  }

  // >>> exercise 4.9b members
  private static final TumblingWindows PERIODS = TumblingWindows.of(Duration.ofMinutes(10));
  private static final Duration USUAL_DISORDER = Duration.ofSeconds(5);
  private static final Duration BOOKS_OPEN = Duration.ofMinutes(5);

  /** A pane remembers whether it has fired, and unlike a set of alerts it expires by itself. */
  private static DataStream<Alert> firstAboveLimit(DataStream<Total> totals) {
    var atOnce =
        WindowConfiguration.<Total>builder().trigger(count(1)).allowedLateness(BOOKS_OPEN).build();

    return totals
        .filter(total -> total.cents() > LIMIT)
        .apply(keyBy(Total::account))
        .window(PERIODS)
        .emissions(atOnce)
        .filter(emission -> emission.sequence() == 1)
        .map(first -> new Alert(first.key(), first.window().start()));
  }
  // <<< exercise 4.9b
}
