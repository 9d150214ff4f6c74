package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.window.Windows.coGroup;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import ministream.keyby.CompositeKey;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.PushSource;
import ministream.source.Watermark;
import ministream.window.Aggregators;
import ministream.window.Either;
import ministream.window.EmissionType;
import ministream.window.PaneId;
import ministream.window.SessionWindows;
import ministream.window.Sides;
import ministream.window.SlicedWindows;
import ministream.window.SlidingWindows;
import ministream.window.SnapshotFormat;
import ministream.window.StateMode;
import ministream.window.TumblingWindows;
import ministream.window.Window;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;
import org.junit.jupiter.api.Test;

/** A left value is a number and a right value is a number's text. Each number is used once. */
class JoinTest {
  private static final int ROUNDS = 300;
  private static final int LENGTH = 40;
  private static final int DISORDER = 12;

  /** Two inputs of one length, so that the union has read as much of one as of the other. */
  private record Inputs(List<Element<Long>> left, List<Element<String>> right) {
    static Inputs draw(SplittableRandom random) {
      Inputs inputs = new Inputs(new ArrayList<>(), new ArrayList<>());
      for (long at = 0; at < LENGTH; at++) {
        long now = at - 20;
        inputs.left.add(
            random.nextInt(3) == 0 ? watermark(now) : event(at, now - random.nextInt(DISORDER)));
        inputs.right.add(
            random.nextInt(2) == 0
                ? watermark(now)
                : event("" + (100 + at), now - random.nextInt(DISORDER)));
      }
      inputs.left.add(Element.marker(Watermark.END));
      inputs.right.add(Element.marker(Watermark.END));
      return inputs;
    }

    Inputs part(int from, int to) {
      return new Inputs(
          new ArrayList<>(left.subList(from, to)), new ArrayList<>(right.subList(from, to)));
    }

    WindowResult<CompositeKey, Either<Long, String>, Sides<Long, String>> joined(
        WindowAssigner windows, WindowConfiguration<Object> configuration) {
      return coGroup(
              DataStream.from(left), JoinTest::keyOf, DataStream.from(right), JoinTest::keyOf)
          .window(windows)
          .aggregate(Aggregators.sides(), configuration);
    }

    List<Event<?>> events() {
      return Stream.concat(left.stream(), right.stream())
          .filter(Event.class::isInstance)
          .<Event<?>>map(element -> (Event<?>) element)
          .toList();
    }
  }

  private static CompositeKey keyOf(Object value) {
    return CompositeKey.of("k", Long.parseLong(value.toString()) % 3);
  }

  private static WindowConfiguration<Object> configuration(StateMode mode, long eventsToFire) {
    var builder = WindowConfiguration.builder().stateMode(mode).allowedLateness(DISORDER);
    return (eventsToFire == 0 ? builder : builder.countTrigger(eventsToFire)).build();
  }

  private static void put(
      Map<PaneId<CompositeKey>, Sides<Long, String>> table, Window window, Event<?> event) {
    var sides =
        table.computeIfAbsent(
            new PaneId<>(keyOf(event.value()), window),
            any -> new Sides<>(new ArrayList<>(), new ArrayList<>()));
    if (event.value() instanceof Long number) {
      sides.left().add(number);
    } else {
      sides.right().add((String) event.value());
    }
  }

  /** What a consumer has in the end, if it treats each emission as the mode asks. */
  private static Map<PaneId<CompositeKey>, Sides<Long, String>> tableOf(
      List<WindowEmission<CompositeKey, Sides<Long, String>>> emissions, StateMode mode) {
    Map<PaneId<CompositeKey>, Sides<Long, String>> table = new HashMap<>();
    for (var each : emissions) {
      if (each.type() == EmissionType.RETRACTION) {
        assertThat(table.remove(each.pane())).isEqualTo(each.result());
      } else if (mode == StateMode.DISCARDING) {
        Stream.concat(each.result().left().stream(), each.result().right().stream())
            .forEach(value -> put(table, each.window(), new Event<>(value, 0)));
      } else {
        table.put(each.pane(), each.result());
      }
    }
    return table;
  }

  private static Map<PaneId<CompositeKey>, Sides<Long, String>> sorted(
      Map<PaneId<CompositeKey>, Sides<Long, String>> table) {
    table.replaceAll(
        (pane, sides) ->
            new Sides<>(
                sides.left().stream().sorted().toList(), sides.right().stream().sorted().toList()));
    return table;
  }

  @Test
  void slidingWindowsJoinAsABatchDoesInEveryModeAndWithEarlyResults() {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < ROUNDS; round++) {
      Inputs inputs = Inputs.draw(random);
      int size = random.nextInt(1, 15);
      int slide = random.nextInt(1, 15);
      StateMode mode = List.of(StateMode.values()).get(random.nextInt(3));
      Map<PaneId<CompositeKey>, Sides<Long, String>> batch = new HashMap<>();
      for (long start = -50L * slide; start < LENGTH; start += slide) {
        for (Event<?> event : inputs.events()) {
          if (start <= event.timestamp() && event.timestamp() < start + size) {
            put(batch, new Window(start, start + size), event);
          }
        }
      }

      var plain =
          inputs.joined(SlidingWindows.of(size, slide), configuration(mode, random.nextInt(4)));
      var sliced =
          inputs.joined(SlicedWindows.of(size, slide), configuration(StateMode.ACCUMULATING, 0));

      assertThat(tableOf(runWindows(plain).emissions(), mode))
          .as("round %s", round)
          .isEqualTo(batch);
      assertThat(sorted(tableOf(runWindows(sliced).emissions(), StateMode.ACCUMULATING)))
          .isEqualTo(batch);
    }
  }

  @Test
  void sessionsJoinAsABatchDoes() {
    SplittableRandom random = new SplittableRandom(2);
    StateMode mode = StateMode.ACCUMULATING_AND_RETRACTING;
    for (int round = 0; round < ROUNDS; round++) {
      Inputs inputs = Inputs.draw(random);
      int gap = random.nextInt(1, 6);
      Map<PaneId<CompositeKey>, Sides<Long, String>> batch = new HashMap<>();
      for (Event<?> event : inputs.events()) {
        List<Long> times =
            inputs.events().stream()
                .filter(other -> keyOf(other.value()).equals(keyOf(event.value())))
                .map(Event::timestamp)
                .sorted()
                .toList();
        int first = times.indexOf(event.timestamp());
        int last = first;
        while (first > 0 && times.get(first) - times.get(first - 1) <= gap) {
          first--;
        }
        while (last < times.size() - 1 && times.get(last + 1) - times.get(last) <= gap) {
          last++;
        }
        put(batch, new Window(times.get(first), times.get(last) + gap), event);
      }

      var job = inputs.joined(SessionWindows.withGap(gap), configuration(mode, random.nextInt(4)));

      assertThat(sorted(tableOf(runWindows(job).emissions(), mode)))
          .as("round %s", round)
          .isEqualTo(batch);
    }
  }

  @Test
  void aRestoredJoinEmitsWhatTheFirstWouldHave() {
    SplittableRandom random = new SplittableRandom(3);
    SnapshotFormat format = SnapshotFormat.standard();
    for (int round = 0; round < ROUNDS; round++) {
      Inputs inputs = Inputs.draw(random);
      int at = random.nextInt(1, LENGTH);
      // A new union has no watermark until both inputs have sent one.
      inputs.left.set(at, watermark(at - 20));
      inputs.right.set(at, watermark(at - 20));
      Inputs before = inputs.part(0, at + 1);
      before.left.add(Element.barrier(1));
      WindowAssigner windows =
          random.nextBoolean() ? SessionWindows.withGap(3) : SlidingWindows.of(8, 4);
      var configuration =
          configuration(List.of(StateMode.values()).get(random.nextInt(3)), random.nextInt(4));
      List<byte[]> snapshots = new ArrayList<>();

      var emissions =
          before
              .joined(windows, configuration)
              .withSnapshots(format, (bytes, id) -> snapshots.add(bytes))
              .emissions()
              .collect();
      var restored =
          inputs
              .part(at, LENGTH + 1)
              .joined(windows, configuration)
              .restoredFrom(format, snapshots.get(0));
      emissions.addAll(restored.emissions().collect());

      assertThat(emissions)
          .as("round %s", round)
          .isEqualTo(inputs.joined(windows, configuration).emissions().collect());
    }
  }

  @Test
  void aLiveJoinWaitsForTheSlowerInputAndSaysWhichSideWasLate() {
    PushSource<Integer> left = PushSource.create(time -> time);
    PushSource<Long> right = PushSource.create(time -> time);
    List<Object> seen = new ArrayList<>();
    left.start(
        coGroup(left.stream(), value -> "a", right.stream(), value -> "a")
            .window(TumblingWindows.of(10))
            .aggregate(Aggregators.sides())
            .onLateEvent((value, timestamp) -> seen.add(value))
            .emissions()
            .sink(pane -> seen.add(pane.result().pairs((one, other) -> one + "+" + other))));

    List.of(1, 2).forEach(left::emit);
    left.mark(new Watermark(50));
    List.of(4L, 3L).forEach(right::emit);
    assertThat(seen).isEmpty();
    right.mark(new Watermark(10));
    right.emit(5L);

    assertThat(seen).containsExactly(List.of("1+4", "1+3", "2+4", "2+3"), new Either.Right<>(5L));
  }

  @Test
  void aPaneWithOneSideFiresInTheOrderOfTheComparatorAndMayHoldNull() {
    DataStream<String> nulls =
        DataStream.from(List.of(Element.<String>event(null, 1))).apply(finalWatermark());

    var fired =
        runWindows(
            coGroup(nulls, value -> "a", nulls, value -> "b", Comparator.<String>reverseOrder())
                .window(TumblingWindows.of(10))
                .aggregate(Aggregators.sides()));

    assertThat(fired)
        .map(firing -> firing.key() + " " + firing.result().left() + firing.result().right())
        .containsExactly("b [][null]", "a [null][]");
    assertThat(fired.get(0).result().pairs(String::concat)).isEmpty();
  }

  @Test
  void aMissingArgumentIsRefusedByName() {
    DataStream<String> words = DataStream.from(List.of());

    assertThatNullPointerException()
        .isThrownBy(() -> coGroup(null, String::length, words, String::length))
        .withMessage("left");
    assertThatNullPointerException()
        .isThrownBy(() -> coGroup(words, null, words, String::length))
        .withMessage("leftKey");
    assertThatNullPointerException()
        .isThrownBy(() -> coGroup(words, String::length, null, String::length))
        .withMessage("right");
    assertThatNullPointerException()
        .isThrownBy(() -> coGroup(words, String::length, words, null))
        .withMessage("rightKey");
    assertThatNullPointerException()
        .isThrownBy(() -> coGroup(words, String::length, words, String::length, null))
        .withMessage("keyOrder");
  }
}
