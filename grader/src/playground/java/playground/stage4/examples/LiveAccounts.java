package playground.stage4.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Trigger.count;
import static ministream.window.Trigger.every;
import static ministream.window.Windows.keyBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import ministream.source.DataStream;
import ministream.source.PushSource;
import ministream.window.PaneId;
import ministream.window.TumblingWindows;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;

/** A live job with a filter, early results, allowed lateness, late events and branches. */
public final class LiveAccounts {
  record Transaction(String account, long millis, long cents) {}

  record Summary(PaneId<String> pane, int transactions, long cents) {
    static Summary of(WindowEmission<String, List<Transaction>> emission) {
      List<Transaction> all = emission.result();
      return new Summary(
          emission.pane(), all.size(), all.stream().mapToLong(Transaction::cents).sum());
    }

    boolean suspicious() {
      return cents > 1_000_000;
    }

    boolean busy() {
      return transactions >= 100;
    }

    void print(String heading) {
      System.out.println(heading + ": " + pane + ", " + cents + " cents");
    }
  }

  private LiveAccounts() {}

  public static void main(String[] arguments) {

    AtomicLong clock = new AtomicLong(); // A real program passes System::currentTimeMillis.
    PushSource<Transaction> source = PushSource.create(Transaction::millis, clock::get);
    source.start(monitor(source.stream()));

    source.emit(new Transaction("shop", 0, -500));
    for (int i = 0; i < 100; i++) {
      source.emit(new Transaction("shop", i, 10));
    }
    source.emit(new Transaction("mule", 1_000, 2_000_000));
    clock.addAndGet(30_000);
    source.tick();

    source.emit(new Transaction("shop", Duration.ofMinutes(6).toMillis(), 10));
    source.emit(new Transaction("shop", 2_000, 7)); // within the ten minutes
    source.emit(new Transaction("shop", Duration.ofMinutes(16).toMillis(), 10));
    source.emit(new Transaction("shop", 3_000, 9)); // beyond them
    source.stop();
  }

  private static DataStream<Summary> monitor(DataStream<Transaction> transactions) {
    var configuration =
        WindowConfiguration.<Transaction>builder()
            .trigger(count(100).or(every(Duration.ofSeconds(30))))
            .stateMode(ACCUMULATING)
            .allowedLateness(Duration.ofMinutes(10))
            .onLateEvent((transaction, timestamp) -> System.out.println("late: " + transaction))
            .build();
    return transactions
        .filter(transaction -> transaction.cents() > 0)
        .apply(watermarks(Duration.ofSeconds(5)))
        .apply(finalWatermark())
        .apply(keyBy(Transaction::account))
        .window(TumblingWindows.of(Duration.ofMinutes(5)))
        .emissions(configuration)
        .map(Summary::of)
        .branch("alerts", all -> all.filter(Summary::suspicious).sink(it -> it.print("alert")))
        .branch("busy", all -> all.filter(Summary::busy).sink(it -> it.print("busy")));
  }
}
