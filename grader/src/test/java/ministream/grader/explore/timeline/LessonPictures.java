package ministream.grader.explore.timeline;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import ministream.grader.explore.replay.Replayed;
import ministream.grader.explore.timeline.Picture.Dot;
import ministream.grader.explore.timeline.Picture.Row;
import ministream.keyby.Keyed;
import ministream.keyby.Keys;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.Watermark;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule;
import ministream.watermark.Watermarks;
import ministream.window.StateMode;
import playground.stage1.Order;

/** The lessons' pictures. What they show comes from running the reference. */
final class LessonPictures {
  private LessonPictures() {}

  /** By their paths from the repository's root. */
  static Map<String, Picture> all() {
    return Map.of(
        "stage-01-sources/pictures/stream.svg",
        stream(),
        "stage-02-keyby/pictures/keys.svg",
        keys(),
        "stage-03-watermarks/pictures/watermarks.svg",
        watermarks(),
        "stage-04-windows/pictures/windows.svg",
        windows().picture(),
        "stage-04-windows/pictures/sliding.svg",
        sliding().picture(),
        "stage-04-windows/pictures/triggers.svg",
        triggers().picture(),
        "stage-04-windows/pictures/sessions.svg",
        sessions().picture());
  }

  /** The timelines that a lesson opens with, which a learner steps through in a browser. */
  static Map<String, Timeline> pages() {
    return Map.of(
        "stage-04-windows/pictures/windows.html", windows(),
        "stage-04-windows/pictures/triggers.html", triggers(),
        "stage-04-windows/pictures/sessions.html", sessions());
  }

  private static DataStream<Order> orders() {
    return DataStream.from(Order.TODAY, Order::time);
  }

  private static String nameOf(Order order) {
    return order.region() + " " + order.amount();
  }

  private static Picture stream() {
    List<Element<Order>> big = orders().filter(order -> order.amount() >= 50).collectElements();
    List<Row> rows =
        rowsOf(
            orders().collectElements(),
            order -> "",
            LessonPictures::nameOf,
            (element, watermark) ->
                big.contains(element) ? "a big order: printed" : "dropped by the filter");
    return new Picture(
        "The shop's six orders",
        "one order at a time, through filter, map and sink",
        new Wording(),
        rows,
        List.of());
  }

  private static Picture keys() {
    Iterator<Keyed<String, Order>> sums =
        orders()
            .apply(Keys.<String, Order>keyBy(Order::region))
            .reduce(
                (sum, next) -> new Order(sum.region(), next.time(), sum.amount() + next.amount()))
            .collect()
            .iterator();
    List<Row> rows =
        rowsOf(
            orders().collectElements(),
            Order::region,
            LessonPictures::nameOf,
            (element, watermark) -> {
              Keyed<String, Order> sum = sums.next();
              return "joins the total of " + sum.key() + ": " + sum.value().amount();
            });
    return new Picture(
        "One stream, two keys",
        "keyBy, then reduce: each region has a running total of its own",
        new Wording(),
        rows,
        List.of());
  }

  private static Picture watermarks() {
    List<Element<Order>> marked = orders().apply(Watermarks.watermarks(2)).collectElements();
    List<Row> rows =
        rowsOf(
            marked,
            order -> "",
            Order::region,
            (element, watermark) -> {
              if (!(element instanceof Event<Order> event)) {
                return (watermark.orElseThrow() + 2) + " - 2";
              }
              long time = event.timestamp();
              if (watermark.isEmpty() || time - 2 > watermark.getAsLong()) {
                return "the largest so far";
              }
              return time < watermark.getAsLong()
                  ? "behind the watermark, and passed on"
                  : "out of order, within the delay";
            });
    return new Picture(
        "The watermark trails the largest timestamp",
        "bounded out-of-orderness, delay 2",
        new Wording(),
        rows,
        List.of());
  }

  private static <V> List<Row> rowsOf(
      List<Element<V>> elements,
      Function<V, String> keyOf,
      Function<V, String> nameOf,
      BiFunction<Element<V>, OptionalLong, String> remarkOn) {
    List<Row> rows = new ArrayList<>();
    OptionalLong watermark = OptionalLong.empty();
    for (Element<V> element : elements) {
      Optional<Dot> dot = Optional.empty();
      String input;
      if (element instanceof Event<V> event) {
        dot = Optional.of(new Dot(event.timestamp(), keyOf.apply(event.value()), Mark.EVENT));
        input = nameOf.apply(event.value()) + " at " + event.timestamp();
      } else {
        input = element.toString();
      }
      if (element instanceof Element.Marked<V> marked
          && marked.marker() instanceof Watermark mark) {
        watermark = OptionalLong.of(mark.time());
      }
      rows.add(
          new Row(
              String.valueOf(rows.size()),
              input,
              dot,
              watermark,
              List.of(new Note(remarkOn.apply(element, watermark))),
              List.of(),
              false));
    }
    return rows;
  }

  private static Timeline windows() {
    return timelineOf(
        "In time, within the allowed lateness, and late",
        Job.of(Layout.tumbling(10, 0), 5),
        at(2, 1),
        at(7, 2),
        new WatermarkAt(6),
        at(13, 3),
        at(4, 4),
        new WatermarkAt(11),
        at(8, 5),
        at(18, 6),
        new WatermarkAt(17),
        at(6, 7),
        new WatermarkAt(Long.MAX_VALUE));
  }

  private static Timeline sliding() {
    return timelineOf(
        "Sliding windows are judged one by one",
        Job.of(Layout.sliding(10, 5, 0), 0),
        at(6, 1),
        at(12, 2),
        new WatermarkAt(11),
        at(8, 3),
        new WatermarkAt(16),
        at(9, 4),
        at(17, 5),
        new WatermarkAt(Long.MAX_VALUE));
  }

  private static Timeline triggers() {
    return timelineOf(
        "Early results, each withdrawn by the next",
        Job.of(Layout.tumbling(10, 0), 0)
            .with(new TriggerRule.AfterCount(2))
            .with(StateMode.ACCUMULATING_AND_RETRACTING),
        at(1, 1),
        at(3, 2),
        new WatermarkAt(2),
        at(7, 3),
        at(4, 4),
        new WatermarkAt(6),
        at(8, 5),
        new WatermarkAt(11));
  }

  private static Timeline sessions() {
    return timelineOf(
        "An event joins two sessions into one",
        Job.of(Layout.sessions(5), 10).with(StateMode.ACCUMULATING_AND_RETRACTING),
        at(1, 1),
        at(3, 2),
        at(12, 3),
        new WatermarkAt(10),
        at(7, 4),
        at(24, 5),
        new WatermarkAt(19));
  }

  private static Step at(long time, long value) {
    return new Step.Arrival(Literal.of("a"), time, Literal.of(value));
  }

  private static Timeline timelineOf(String title, Job job, Step... input) {
    Scenario scenario = new Scenario(title, job, List.of(input));
    Outcome actual = EngineRun.run(scenario, job.layout().assigner());
    return new Timeline(new Replayed(scenario, BatchOracle.run(scenario), actual), new Wording());
  }
}
