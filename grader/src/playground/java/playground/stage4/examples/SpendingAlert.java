package playground.stage4.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.window.Windows.keyBy;

import java.util.List;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;

/** A trigger that looks at the result. It fires once, as soon as a card's sum passes 100. */
public final class SpendingAlert {
  record Payment(String card, long time, long amount) {}

  private SpendingAlert() {}

  public static void main(String[] arguments) {

    List<Payment> payments =
        List.of(
            new Payment("a", 1, 60),
            new Payment("b", 2, 90),
            new Payment("a", 3, 50),
            new Payment("a", 4, 70));

    DataStream.from(payments, Payment::time)
        .apply(finalWatermark())
        .apply(keyBy(Payment::card))
        .window(TumblingWindows.of(10))
        .aggregate(Aggregators.sum(Payment::amount))
        .triggeredBy(pane -> !pane.hasFired() && pane.result() > 100)
        .emissions()
        .sink(sum -> System.out.println(sum.type() + " " + sum.key() + " " + sum.result()))
        .run();
  }
}
