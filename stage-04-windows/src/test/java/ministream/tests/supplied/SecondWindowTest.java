package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.StateMode.DISCARDING;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static ministream.window.Windows.windowAll;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.LongStream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.window.Aggregators;
import ministream.window.EmissionType;
import ministream.window.SessionWindows;
import ministream.window.StateMode;
import ministream.window.Trigger;
import ministream.window.TumblingWindows;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import org.junit.jupiter.api.Test;

/** The advice in TRIGGERS.md on feeding a second window: each event is to be counted once. */
class SecondWindowTest {
  private record Counts(long inTime, long bySecondWindow) {}

  @Test
  void afterFixedWindowsDiscardingAndSubtractingRetractionsBothHold() {
    for (StateMode mode : List.of(DISCARDING, ACCUMULATING_AND_RETRACTING)) {
      assertEachEventIsCountedOnce(random -> TumblingWindows.of(random.nextInt(1, 15)), mode);
    }
  }

  @Test
  void afterSessionsDiscardingHolds() {
    assertEachEventIsCountedOnce(
        random -> SessionWindows.withGap(random.nextInt(1, 9)), DISCARDING);
  }

  @Test
  void afterSessionsARetractionCanComeTooLateToBeSubtracted() {
    List<Element<Integer>> input = new ArrayList<>();
    LongStream.concat(
            LongStream.of(1, 9, 5), LongStream.iterate(13, time -> time <= 97, time -> time + 4))
        .forEach(time -> input.addAll(List.of(event(0, time), watermark(time))));
    WindowAssigner sessions = SessionWindows.withGap(5);

    assertThat(count(input, sessions, Trigger.eventTime(), ACCUMULATING_AND_RETRACTING, 20, 10))
        .isEqualTo(new Counts(25, 26));
    assertThat(count(input, sessions, Trigger.eventTime(), DISCARDING, 20, 10))
        .isEqualTo(new Counts(25, 25));
  }

  private static void assertEachEventIsCountedOnce(
      Function<SplittableRandom, WindowAssigner> windows, StateMode mode) {
    SplittableRandom random = new SplittableRandom(Long.getLong("ministream.seed", 4711));
    List<Trigger> triggers = List.of(Trigger.eventTime(), Trigger.count(2), Trigger.every(4));
    for (int round = Integer.getInteger("ministream.rounds", 300); round > 0; round--) {
      List<Element<Integer>> input = new ArrayList<>();
      for (long now = -20; now < 80; now += random.nextInt(5)) {
        input.add(event(random.nextInt(2), now - random.nextInt(random.nextInt(1, 30))));
        input.add(random.nextInt(4) == 0 ? tick(now) : watermark(now));
      }
      Trigger trigger = triggers.get(random.nextInt(triggers.size()));

      Counts counts =
          count(
              input,
              windows.apply(random),
              trigger,
              mode,
              random.nextInt(25),
              random.nextInt(1, 20));

      assertThat(counts.bySecondWindow()).as("%s", input).isEqualTo(counts.inTime());
    }
  }

  /** The second window tumbles, has the first one's lateness, and subtracts retractions. */
  private static Counts count(
      List<Element<Integer>> input,
      WindowAssigner windows,
      Trigger trigger,
      StateMode mode,
      long lateness,
      long secondSize) {
    List<Integer> keys = new ArrayList<>();
    List<Integer> late = new ArrayList<>();
    var first =
        WindowConfiguration.<Integer>builder()
            .trigger(trigger)
            .stateMode(mode)
            .allowedLateness(lateness)
            .onLateEvent((key, timestamp) -> late.add(key));
    var totals =
        runWindows(
            DataStream.from(input)
                .apply(finalWatermark())
                .sink(keys::add)
                .apply(keyBy((Integer key) -> key))
                .window(windows)
                .emissions(Aggregators.count(), first.build())
                .map(SecondWindowTest::change)
                .apply(windowAll(TumblingWindows.of(secondSize)))
                .aggregate(Aggregators.<Long>sum(change -> change), lateness));
    return new Counts(
        keys.size() - late.size(),
        totals.finalResults().values().stream().mapToLong(sum -> sum).sum());
  }

  private static long change(WindowEmission<Integer, Long> emission) {
    return emission.type() == EmissionType.RETRACTION ? -emission.result() : emission.result();
  }
}
