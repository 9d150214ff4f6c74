package ministream.tests.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import ministream.source.DataStream;
import ministream.tests.kit.Exercise;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;
import org.junit.jupiter.api.Test;

/** A trigger that looks at the result: it fires once, as soon as a card's sum passes 100. */
@Exercise("4.5")
class SpendingAlertTest {
  record Payment(String card, long time, long amount) {}

  @Test
  void theAlertComesOnceAndTheTotalOnTime() {
    List<Payment> payments =
        List.of(
            new Payment("a", 1, 60),
            new Payment("b", 2, 90),
            new Payment("a", 3, 50),
            new Payment("a", 4, 70));

    var job =
        DataStream.from(payments, Payment::time)
            .apply(finalWatermark())
            .apply(keyBy(Payment::card))
            .window(TumblingWindows.of(10))
            .aggregate(Aggregators.sum(Payment::amount))
            .triggeredBy(pane -> !pane.hasFired() && pane.result() > 100);

    List<String> seen = new ArrayList<>();
    Supported.assume(
        job.emissions().sink(sum -> seen.add(sum.type() + " " + sum.key() + " " + sum.result()))
            ::run);
    assertThat(seen).containsExactly("EARLY a 110", "ON_TIME a 180", "ON_TIME b 90");
  }
}
