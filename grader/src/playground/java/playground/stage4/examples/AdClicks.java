package playground.stage4.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.coGroup;

import java.util.List;
import ministream.source.DataStream;
import ministream.window.Aggregators;
import ministream.window.TumblingWindows;

/** An inner join: each advertisement that a user saw, with each purchase in the same hour. */
public final class AdClicks {
  record View(String user, long minute, String advertisement) {}

  record Purchase(String user, long minute, String item) {}

  private AdClicks() {}

  public static void main(String[] arguments) {

    List<View> seen = List.of(new View("ada", 5, "spring sale"), new View("bo", 9, "new lamps"));
    List<Purchase> bought =
        List.of(
            new Purchase("ada", 20, "rug"),
            new Purchase("ada", 25, "vase"),
            new Purchase("bo", 70, "lamp"));
    var views = DataStream.from(seen, View::minute).apply(watermarks(0)).apply(finalWatermark());
    var purchases =
        DataStream.from(bought, Purchase::minute).apply(watermarks(0)).apply(finalWatermark());

    coGroup(views, View::user, purchases, Purchase::user)
        .window(TumblingWindows.of(60))
        .aggregate(Aggregators.sides())
        .emissions()
        .flatMap(
            hour -> hour.result().pairs((view, sale) -> view.advertisement() + ": " + sale.item()))
        .sink(System.out::println)
        .run();
  }
}
