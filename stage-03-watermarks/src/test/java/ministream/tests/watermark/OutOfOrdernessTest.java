package ministream.tests.watermark;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.marker;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.watermarks;

import java.util.List;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.Idle;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.source.Watermark;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.OddValues;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Run;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import org.junit.jupiter.api.Test;

@Exercise("3.2")
public class OutOfOrdernessTest {
  private static Script<Element<String>> withDelay(long delay) {
    return Script.of("watermarks(" + delay + ")", stream -> stream.apply(watermarks(delay)));
  }

  /** Leaves a watermark that is off by one to another test. */
  private static DataStream<String> roughly(DataStream<String> stream, long delay) {
    return stream
        .apply(watermarks(delay))
        .transform(
            next ->
                new Operator<String, String>(next) {
                  @Override
                  public void onEvent(String value, long timestamp) {}

                  @Override
                  public void onMarker(Marker marker) {
                    downstream.onMarker(
                        marker instanceof Watermark mark
                            ? new Watermark((mark.time() + 5) / 10 * 10)
                            : marker);
                  }
                });
  }

  @Test
  @Rule("trails")
  void theWatermarkTrailsTheLargestTimestampByTheDelay() {
    Script.<String>of(
            "watermarks(30); only the watermarks, rounded to tens", stream -> roughly(stream, 30))
        .on(event("a", 100), "watermark 70")
        .on(event("b", 80))
        .on(event("c", 140), "watermark 110")
        .check(
            "The watermark is the largest timestamp so far less the delay, sent when it advances.");
  }

  @Test
  @Rule("edges")
  void theWatermarkIsExactlyTheDelayBehind() {
    withDelay(3)
        .on(event("a", 10), "watermark 7")
        .only(line -> line.startsWith("watermark"))
        .check(
            "Watermark 7 says that nothing below 7 will come, so take off the delay and no more.");
  }

  @Test
  @Rule("passes")
  void everyEventGoesOnEvenBehindTheWatermark() {
    withDelay(3)
        .on(event("a", 20), "a@20")
        .on(event("b", 18), "b@18")
        .on(event("c", 2), "c@2")
        .only(line -> !line.startsWith("watermark"))
        .check("Every event goes on as it is. Only a window can say that one is too late.");
  }

  @Test
  @Rule("clean")
  void twoJobsWithDifferentDelaysShareNothing() {
    Script.<String>ofTwoJobs(
            "watermarks(10), rounded to tens",
            stream -> roughly(stream, 10),
            "watermarks(50), rounded to tens",
            stream -> roughly(stream, 50))
        .on(event("a", 300), "A: watermark 290", "B: watermark 250")
        .on(event("b", 320), "A: watermark 310", "B: watermark 270")
        .check("Each job has its own delay and its own clock. Is any state static?");
  }

  @Test
  @Rule("edges")
  void theWatermarkFollowsItsEvent() {
    withDelay(0)
        .on(event("a", 10), "a@10", "watermark 10")
        .check("The event goes first, and then the watermark that it moved.");
  }

  @Test
  @Rule("edges")
  void aWatermarkIsNotRepeated() {
    withDelay(3)
        .on(event("a", 10), "a@10", "watermark 7")
        .on(event("b", 10), "b@10")
        .on(event("c", 11), "c@11", "watermark 8")
        .inAnyOrder()
        .check("A watermark is sent just when it advances, by however little.");
  }

  @Test
  @Rule("edges")
  void aWatermarkMayBeNegative() {
    withDelay(5)
        .on(event("a", -9), "a@-9", "watermark -14")
        .on(event("b", 2), "b@2", "watermark -3")
        .inAnyOrder()
        .check("Times below zero are like any other.");
  }

  @Test
  @Rule("edges")
  void aDelayOfWeeksIsExact() {
    withDelay(5 * Scale.WEEK)
        .on(event("a", 1_700_000_000_001L), "a@1700000000001", "watermark 1696976000001")
        .inAnyOrder()
        .check("Times and delays are longs. An int holds only 24 days of milliseconds.");
    withDelay(Scale.LIMIT)
        .on(event("a", 0), "a@0", "watermark " + -Scale.LIMIT)
        .on(event("b", Scale.LIMIT), "b@" + Scale.LIMIT, "watermark 0")
        .inAnyOrder()
        .check("The largest delay and the largest time are like any other.");
  }

  @Test
  @Rule("edges")
  void aValueMayBeNullOrEqualToTheLast() {
    Script<Element<Object>> script =
        Script.of("watermarks(0)", stream -> stream.apply(watermarks(0)));
    script.on(event(null, 1), "null@1", "watermark 1");
    OddValues.ALL.forEach(value -> script.on(event(value, 1), value + "@1"));
    script.inAnyOrder().check(OddValues.LESSON);
  }

  @Test
  @Rule("markers")
  void aWatermarkFromUpstreamCountsAsOurOwn() {
    withDelay(2)
        .on(watermark(9), "watermark 9")
        .on(event("a", 10), "a@10")
        .on(watermark(8))
        .on(watermark(9))
        .on(event("b", 13), "b@13", "watermark 11")
        .on(watermark(10))
        .on(marker(Watermark.END), "watermark end")
        .inAnyOrder()
        .check(
            "A watermark from upstream moves the same clock, and goes on as it is if it advances.");
  }

  @Test
  @Rule("markers")
  void everyOtherMarkerGoesOn() {
    withDelay(0)
        .on(tick(1), "tick 1")
        .on(tick(1), "tick 1")
        .on(barrier(1), "barrier 1")
        .on(marker(new Idle()), "idle")
        .check("A marker that is not a watermark always goes on.");
  }

  @Test
  @Rule("clean")
  void anExceptionStopsTheRun() {
    Checks.exceptions(OutOfOrdernessTest::drawn);
  }

  @Test
  @Rule("clean")
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(OutOfOrdernessTest::drawn, "Only the highest watermark is of any use later.");
  }

  @Test
  @Rule("random")
  void randomStreamsAgreeWithTheOracle() {
    Checks.results(OutOfOrdernessTest::drawn, 2);
  }

  public static Subject<?> drawn(Swarm swarm) {
    long delay = swarm.scale().span(swarm.oneOf(List.of(0, 1, 2, 3, 8, 100)));
    return Subject.of(
            "watermarks(" + delay + ")",
            Streams.drawn(swarm),
            probe -> Run.<Integer, Integer>of(watermarks(delay), probe.downstream()))
        .modelledBy(probe -> model(delay, probe.downstream()))
        .repeatedAt(Streams.pace(swarm));
  }

  private static Run<Element<Integer>> model(long delay, Receiver<Integer> next) {
    TreeSet<Long> sent = new TreeSet<>();
    LongConsumer offer =
        time -> {
          if (sent.ceiling(time) == null) {
            sent.add(time);
            next.onMarker(new Watermark(time));
          }
        };
    return new Run<>(
        sent,
        element -> {
          if (element instanceof Element.Marked<Integer> marked
              && marked.marker() instanceof Watermark given) {
            offer.accept(given.time());
          } else {
            element.sendTo(next);
          }
          if (element instanceof Event<Integer> event) {
            offer.accept(event.timestamp() - delay);
          }
        },
        next::onEnd);
  }
}
