package ministream.tests.examples;

import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Trigger.count;
import static ministream.window.Trigger.every;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import ministream.source.DataStream;
import ministream.source.PushSource;
import ministream.tests.kit.Exercise;
import ministream.window.PaneId;
import ministream.window.TumblingWindows;
import ministream.window.Window;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import org.junit.jupiter.api.Test;

/** A live job with all of it: a filter, early results, lateness, dead letters and branches. */
@Exercise("4.5")
class AccountMonitorTest {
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

    boolean highVolume() {
      return transactions >= 100;
    }
  }

  private final List<Summary> alerts = new ArrayList<>();
  private final List<Summary> busy = new ArrayList<>();
  private final List<Transaction> deadLetters = new ArrayList<>();
  private final Map<PaneId<String>, Summary> store = new LinkedHashMap<>();

  private DataStream<Summary> monitor(DataStream<Transaction> transactions) {
    var configuration =
        WindowConfiguration.<Transaction>builder()
            .trigger(count(100).or(every(Duration.ofSeconds(30))))
            .stateMode(ACCUMULATING)
            .allowedLateness(Duration.ofMinutes(10))
            .onLateEvent((transaction, timestamp) -> deadLetters.add(transaction))
            .build();
    return transactions
        .filter(transaction -> transaction.cents() > 0)
        .apply(watermarks(Duration.ofSeconds(5)))
        .apply(keyBy(Transaction::account))
        .window(TumblingWindows.of(Duration.ofMinutes(5)))
        .emissions(configuration)
        .map(Summary::of)
        .branch("suspicious", branch -> branch.filter(Summary::suspicious).sink(alerts::add))
        .branch("high volume", branch -> branch.filter(Summary::highVolume).sink(busy::add))
        .sink(summary -> store.put(summary.pane(), summary));
  }

  @Test
  void eachConsumerHearsWhatConcernsIt() {
    AtomicLong clock = new AtomicLong(); // A real program passes System::currentTimeMillis.
    PushSource<Transaction> source = PushSource.create(Transaction::millis, clock::get);
    source.start(monitor(source.stream()));

    source.emit(new Transaction("shop", 0, -500));
    for (int i = 0; i < 100; i++) {
      source.emit(new Transaction("shop", i, 10));
    }
    assertThat(busy).extracting(Summary::cents).containsExactly(1_000L);

    source.emit(new Transaction("mule", 1_000, 2_000_000));
    assertThat(alerts).isEmpty();
    clock.addAndGet(30_000);
    source.tick();
    assertThat(alerts).extracting(Summary::cents).containsExactly(2_000_000L);

    source.emit(new Transaction("shop", Duration.ofMinutes(6).toMillis(), 10));
    source.emit(new Transaction("shop", 2_000, 7)); // within the ten minutes
    source.emit(new Transaction("shop", Duration.ofMinutes(16).toMillis(), 10));
    source.emit(new Transaction("shop", 3_000, 9)); // beyond them
    source.stop();

    assertThat(store.get(new PaneId<>("shop", new Window(0, 300_000))).cents()).isEqualTo(1_007);
    assertThat(deadLetters).containsExactly(new Transaction("shop", 3_000, 9));
  }
}
