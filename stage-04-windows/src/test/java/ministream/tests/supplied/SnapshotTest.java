package ministream.tests.supplied;

import static ministream.source.Element.barrier;
import static ministream.source.Element.event;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.tests.supplied.Jobs.restartedAt;
import static ministream.tests.supplied.Jobs.snapshotAfter;
import static ministream.tests.supplied.Jobs.underOneKey;
import static ministream.watermark.Watermarks.union;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.StateMode.ACCUMULATING_AND_RETRACTING;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.window.Aggregator;
import ministream.window.Aggregators;
import ministream.window.CalendarWindows;
import ministream.window.Firing;
import ministream.window.SessionWindows;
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
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(StandardError.class)
class SnapshotTest {
  private static final SnapshotFormat STANDARD = SnapshotFormat.standard();
  private static final WindowAssigner TENS = TumblingWindows.of(10);
  private static final List<Element<Long>> INPUT =
      List.of(tick(7), event(1L, 1), watermark(10), event(2L, 12));

  /** What {@link #INPUT} leaves in sessions with a gap of 5 that retract, with lateness 20. */
  private static final String FORMAT_1 =
      """
      TVNXTgAAAAEAAAAiAAAAAgAAACYAcwBlAHMAcwBpAG8AbgBzACAAdwBpAHQAaAAgAGcAYQBwACAANQAAAAQAAAACAAAA
      DgBCAG8AbwBsAGUAYQBuAAAAAQAAAAEAAAAAAAAAAQAAAAUAAAACAAAAEABPAHAAdABpAG8AbgBhAGwAAAABAAAAAQAA
      AAAAAAABAAAABgAAAAIAAAAIAEwAaQBzAHQAAAABAAAABwAAAAIAAAAMAFcAaQBuAGQAbwB3AAAAAgAAAAEAAAAAAAAA
      AQAAAAEAAAAAAAAABgAAAAEAAAAAAAAAFAAAAAIAAAA2AEEAQwBDAFUATQBVAEwAQQBUAEkATgBHAF8AQQBOAEQAXwBS
      AEUAVABSAEEAQwBUAEkATgBHAAAABQAAAAEAAAABAAAAAAAAAAoAAAAGAAAAAgAAAAEAAAAAAAAABwAAAAEAAAAAAAAA
      BwAAAAEAAAAAAAAAAgAAAAIAAAACAGEAAAAHAAAAAgAAAAEAAAAAAAAAAQAAAAEAAAAAAAAABgAAAAgAAAACAAAADABs
      AG8AbgBnAFsAXQAAAAEAAAABAAAAAAAAAAEAAAABAAAAAAAAAAEAAAABAAAAAAAAAAAAAAABAAAAAAAAAAEAAAABAAAA
      AAAAAAcAAAABAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAHAAAAAgAAAAEAAAAAAAAAAQAAAAEAAAAAAAAABgAAAAEAAAAA
      AAAAAQAAAAIAAAAOAE8ATgBfAFQASQBNAEUAAAABAAAAAAAAAAEAAAAEAAAAAQAAAAEAAAAAAAAAAAAAAAEAAAAAAAAA
      AAAAAAIAAAACAGEAAAAHAAAAAgAAAAEAAAAAAAAADAAAAAEAAAAAAAAAEQAAAAgAAAABAAAAAQAAAAAAAAACAAAAAQAA
      AAAAAAABAAAAAQAAAAAAAAABAAAAAQAAAAAAAAAAAAAAAQAAAAAAAAAHAAAAAQAAAAAAAAAAAAAAAQAAAAAAAAAAAAAA
      AQAAAAAAAAAA81qqgA==
      """;

  /** What the second release stored of tick 0, tick 1000 and one event, without a trigger. */
  private static final String WITHOUT_TIMERS =
      """
      TVNXTgAAAAEAAAATAAAAAgAAAEoAdAB1AG0AYgBsAGkAbgBnACAAdwBpAG4AZABvAHcAcwAgAG8AZgAgAHMAaQB6AGUA
      IAAxADAALAAgAG8AZgBmAHMAZQB0ACAAMAAAAAQAAAACAAAADgBCAG8AbwBsAGUAYQBuAAAAAQAAAAEAAAAAAAAAAAAA
      AAUAAAACAAAAEABPAHAAdABpAG8AbgBhAGwAAAABAAAAAQAAAAAAAAABAAAABgAAAAIAAAAIAEwAaQBzAHQAAAABAAAA
      BwAAAAIAAAAMAFcAaQBuAGQAbwB3AAAAAgAAAAEAAAAAAAAAAAAAAAEAAAAAAAAACgAAAAEAAAAAAAAAAAAAAAIAAAAY
      AEEAQwBDAFUATQBVAEwAQQBUAEkATgBHAAAABQAAAAAAAAAGAAAAAgAAAAEAAAAAAAAAAAAAAAEAAAAAAAAD6AAAAAEA
      AAAAAAAAAQAAAAIAAAACAGEAAAAHAAAAAgAAAAEAAAAAAAAAAAAAAAEAAAAAAAAACgAAAAgAAAACAAAADABsAG8AbgBn
      AFsAXQAAAAEAAAABAAAAAAAAAAEAAAABAAAAAAAAAAEAAAABAAAAAAAAAAEAAAABAAAAAAAAAAAAAAABAAAAAAAAAAAA
      AAABAAAAAAAAAAAAAAABAAAAAAAAAAAAAAABAAAAAAAAAAAH2fqB
      """;

  private static WindowResult<String, Long, Long> sums(
      List<Element<Long>> input, WindowAssigner windows, long lateness, StateMode mode) {
    return underOneKey(input, windows)
        .aggregate(
            Aggregators.<Long>sum(value -> value),
            WindowConfiguration.<Long>builder().allowedLateness(lateness).stateMode(mode).build());
  }

  private static WindowResult<String, Long, Long> sums(
      List<Element<Long>> input, WindowAssigner windows) {
    return sums(input, windows, 20, ACCUMULATING_AND_RETRACTING);
  }

  private static byte[] snapshotIn(WindowAssigner windows) {
    return snapshotAfter(INPUT, STANDARD, input -> sums(input, windows));
  }

  private static <K, V, R> void assertEveryRestartChangesNothing(
      List<Element<V>> input, Function<List<Element<V>>, WindowResult<K, V, R>> job) {
    List<WindowEmission<K, R>> unbroken = runWindows(job.apply(input)).emissions();
    assertThat(unbroken).isNotEmpty();
    for (int at = 0; at <= input.size(); at++) {
      assertThat(restartedAt(at, input, STANDARD, job)).as("restart at %s", at).isEqualTo(unbroken);
    }
  }

  @Test
  void everyBuiltInAggregatorGoesOnExactly() {
    List<Element<Double>> input =
        new ArrayList<>(
            Stream.of(1e16, 1.0, 1.0, 0.5, -1e16).map(value -> event(value, 1)).toList());
    input.add(watermark(10));
    List<Aggregator<Double, ?, ?>> aggregators =
        List.of(
            Aggregators.count(),
            Aggregators.sum(Double::longValue),
            Aggregators.mean(value -> value),
            Aggregators.<Double>min(Comparator.naturalOrder()),
            Aggregators.<Double>max(Comparator.naturalOrder()),
            Aggregators.items());

    for (Aggregator<Double, ?, ?> aggregator : aggregators) {
      assertEveryRestartChangesNothing(
          input, part -> underOneKey(part, TENS).aggregate(aggregator));
    }
  }

  @Test
  void keysThatSortAsEqualKeepTheirOrder() {
    List<Element<String>> input =
        new ArrayList<>(List.of(tick(0), event("ab", 1), event("AB", 1), event("Ab", 1), tick(5)));
    input.addAll(List.of(event("Ab", 1), event("ab", 1), event("AB", 1), tick(10), watermark(20)));
    var early =
        WindowConfiguration.<String>builder().stateMode(ACCUMULATING).earlyTrigger(5).build();

    for (WindowAssigner windows : List.of(TENS, SessionWindows.withGap(5))) {
      assertEveryRestartChangesNothing(
          input,
          part ->
              DataStream.from(part)
                  .apply(keyBy((String key) -> key, String.CASE_INSENSITIVE_ORDER))
                  .window(windows)
                  .aggregate(List::size, early));
    }
  }

  /** A job that is restored with {@code every(100)} fires 100 after this time, and no sooner. */
  private static void assertTimerRunsFrom(long time, byte[] snapshot, WindowAssigner windows) {
    var early = WindowConfiguration.<Long>builder().stateMode(ACCUMULATING).earlyTrigger(100);

    assertThat(
            underOneKey(List.<Element<Long>>of(tick(time + 99), tick(time + 100)), windows)
                .aggregate(Aggregators.<Long>sum(value -> value), early.build())
                .restoredFrom(STANDARD, snapshot)
                .emissions()
                .map(WindowEmission::result)
                .collectElements())
        .hasSize(3)
        .startsWith(tick(time + 99))
        .endsWith(tick(time + 100));
  }

  @Test
  void aTriggerThatIsAddedAtARestoreNeverFiresTooSoon() {
    for (WindowAssigner windows : List.of(TENS, SessionWindows.withGap(5))) {
      for (long first : List.of(-5_000L, -1_000L, 0L, 7L)) {
        List<Element<Long>> input = List.of(tick(first), tick(first + 1_000), event(1L, 1));
        byte[] snapshot =
            snapshotAfter(input, STANDARD, part -> sums(part, windows, 0, ACCUMULATING));

        assertTimerRunsFrom(first + 1_000, snapshot, windows);
      }
    }
  }

  @Test
  void norDoesItWithAnOlderSnapshotThatHasNoTimers() {
    assertTimerRunsFrom(1_000, Base64.getMimeDecoder().decode(WITHOUT_TIMERS), TENS);
  }

  /** An {@code EarlyFiring} with a plain set stored the same bytes for a timer that was running. */
  @Test
  void aTimerAtZeroInAnOlderSnapshotIsKeptIfItCouldStillBeRunning() {
    var early = WindowConfiguration.<Long>builder().stateMode(ACCUMULATING).earlyTrigger(1_001);

    assertThat(
            runWindows(
                underOneKey(List.<Element<Long>>of(tick(1_001)), TENS)
                    .aggregate(Aggregators.<Long>sum(value -> value), early.build())
                    .restoredFrom(STANDARD, Base64.getMimeDecoder().decode(WITHOUT_TIMERS))))
        .hasToString("[a [0,10) = 1]");
  }

  @Test
  void aTimerThatReallyStartedAtZeroIsKept() {
    var early =
        WindowConfiguration.<Long>builder().stateMode(ACCUMULATING).earlyTrigger(100).build();
    for (long first : List.of(-5L, 0L)) {
      assertEveryRestartChangesNothing(
          List.of(tick(first), tick(0), event(1L, 1), tick(50), tick(100)),
          part -> underOneKey(part, TENS).aggregate(List::size, early));
    }
  }

  @Test
  void aClassThatTheFormatLacksIsRefusedBeforeAnyRun() {
    record Own(long number) {}
    Function<List<Element<Own>>, WindowResult<String, Own, Integer>> job =
        input -> underOneKey(input, TENS).aggregate(List::size);
    SnapshotFormat format =
        STANDARD.with(Own.class, own -> List.of(own.number()), fields -> new Own(fields.next()));
    byte[] snapshot = snapshotAfter(List.of(event(new Own(1), 1)), format, job);

    assertThatThrownBy(() -> job.apply(List.of()).restoredFrom(STANDARD, snapshot))
        .hasMessageContainingAll("holds a", "Own");
  }

  @Test
  void windowsAreNamedWithAllThatTellsThemApart() {
    ZoneId tokyo = ZoneId.of("Asia/Tokyo");

    assertThat(SlidingWindows.of(10, 5, 2))
        .hasToString("sliding windows of size 10, slide 5, offset 2");
    assertThat(SlicedWindows.of(10, 5, 2))
        .hasToString("sliced windows of size 10, slide 5, offset 2");
    assertThat(CalendarWindows.days(tokyo)).hasToString("calendar days in Asia/Tokyo");
    assertThat(CalendarWindows.weeks(tokyo, Duration.ofSeconds(1)))
        .hasToString("calendar weeks in Asia/Tokyo, offset 1000");
  }

  @Test
  void aSessionThatGrewAtBothEndsKeepsItsOrder() {
    List<Element<Integer>> input = new ArrayList<>();
    List.of(20, 21, 22, 10, 15, 0, 5, 40, 27, 32, 36).forEach(time -> input.add(event(time, time)));
    input.add(watermark(99));

    assertEveryRestartChangesNothing(
        input, part -> underOneKey(part, SessionWindows.withGap(5)).aggregate(Aggregators.items()));
  }

  @Test
  void restoringAsksNoTrigger() {
    List<Element<Long>> input = List.of(event(1L, 1), event(2L, 2), tick(0), event(3L, 3));

    assertEveryRestartChangesNothing(
        input, part -> sums(part, TENS).triggeredBy(pane -> pane.event().isEmpty()));

    var asking =
        WindowConfiguration.<Long>builder()
            .trigger(pane -> fail("it was asked"))
            .stateMode(ACCUMULATING_AND_RETRACTING)
            .allowedLateness(20)
            .build();
    underOneKey(List.<Element<Long>>of(), TENS)
        .aggregate(Aggregators.<Long>sum(value -> value), asking)
        .restoredFrom(STANDARD, snapshotIn(TENS))
        .emissions()
        .run();
  }

  @Test
  void laterInputChangesNoSnapshotAndEachRunStartsFromItAnew() {
    List<byte[]> taken = new ArrayList<>();
    sums(List.of(event(1L, 1), barrier(1), event(2L, 2), barrier(2)), TENS)
        .withSnapshots(STANDARD, (bytes, id) -> taken.add((int) id - 1, bytes))
        .emissions()
        .run();

    var restored =
        sums(List.of(event(4L, 4), watermark(10)), TENS).restoredFrom(STANDARD, taken.get(0));
    Arrays.fill(taken.get(0), (byte) 0);

    for (int run = 0; run < 2; run++) {
      assertThat(restored.emissions().map(WindowEmission::result).collect()).containsExactly(5L);
    }
  }

  @Test
  void restoringSendsNothingDownstreamAndABarrierGoesOn() {
    var job = sums(List.of(barrier(2)), TENS).restoredFrom(STANDARD, snapshotIn(TENS));

    assertThat(job.emissions().collectElements()).containsExactly(barrier(2));
  }

  @Test
  void otherWindowsAreRefusedByName() {
    List<WindowAssigner> all =
        List.of(
            TENS,
            TumblingWindows.of(10, 1),
            SlidingWindows.of(10, 20),
            SessionWindows.withGap(10),
            SessionWindows.withGap(9),
            CalendarWindows.days(ZoneId.of("UTC")),
            CalendarWindows.days(ZoneId.of("Europe/Lisbon")),
            time -> List.of(new Window(time, time + 10)),
            time -> List.of(new Window(time, time + 11)),
            CalendarWindows.days(ZoneId.of("UTC"), Duration.ofHours(18)));
    for (WindowAssigner saved : all) {
      byte[] snapshot = snapshotIn(saved);
      sums(List.of(), saved).restoredFrom(STANDARD, snapshot);
      for (WindowAssigner other : all) {
        // An assigner of one's own is known only by a sample, and the eighth agrees there.
        boolean told = !List.of(saved, other).containsAll(List.of(all.get(1), all.get(7)));
        if (!other.equals(saved) && told) {
          assertThatThrownBy(() -> sums(List.of(), other).restoredFrom(STANDARD, snapshot))
              .hasMessageContaining("differ in their windows");
        }
      }
    }
  }

  @Test
  void soAreAnotherLatenessAndMode() {
    byte[] snapshot = snapshotIn(TENS);

    assertThatThrownBy(
            () ->
                sums(List.of(), TENS, 21, ACCUMULATING_AND_RETRACTING)
                    .restoredFrom(STANDARD, snapshot))
        .hasMessageEndingWith("allowed lateness: the snapshot has 20, and this job 21");
    assertThatThrownBy(
            () -> sums(List.of(), TENS, 20, ACCUMULATING).restoredFrom(STANDARD, snapshot))
        .hasMessageContaining("state mode");
  }

  @Test
  void soIsAnotherAggregator() {
    List<Aggregator<Long, ?, ?>> all =
        List.of(
            Aggregators.count(),
            Aggregators.sum(value -> value),
            Aggregators.mean(value -> value),
            Aggregators.min(Long::compare),
            Aggregators.max(Long::compare),
            Aggregators.items(),
            Aggregator.<Long, Long, Long>of(() -> 0L, Long::sum, sum -> sum));
    for (Aggregator<Long, ?, ?> saved : all) {
      byte[] snapshot =
          snapshotAfter(INPUT, STANDARD, in -> underOneKey(in, TENS).aggregate(saved));
      for (Aggregator<Long, ?, ?> other : all) {
        var job = underOneKey(INPUT, TENS).aggregate(other);
        if (other == saved) {
          job.restoredFrom(STANDARD, snapshot);
        } else {
          assertThatThrownBy(() -> job.restoredFrom(STANDARD, snapshot))
              .hasMessageContaining("differ in their aggregator");
        }
      }
    }
  }

  @Test
  void format1NamesNoAggregatorButItsAccumulatorsShowMostChanges() {
    var configuration =
        WindowConfiguration.<Long>builder()
            .stateMode(ACCUMULATING_AND_RETRACTING)
            .allowedLateness(20)
            .build();
    List<Aggregator<Long, ?, ?>> notSums =
        List.of(
            Aggregators.count(),
            Aggregators.mean(value -> value),
            Aggregators.max(Long::compare),
            Aggregators.items());

    for (Aggregator<Long, ?, ?> other : notSums) {
      var job = underOneKey(INPUT, SessionWindows.withGap(5)).aggregate(other, configuration);
      assertThatThrownBy(() -> job.restoredFrom(STANDARD, Base64.getMimeDecoder().decode(FORMAT_1)))
          .hasMessageContaining("differ in their aggregator");
    }
  }

  @Test
  void aBarrierOnBothInputsOfAUnionStopsTheJob() {
    DataStream<Long> one = DataStream.from(List.of(event(1L, 1), barrier(1), event(10L, 2)));
    DataStream<Long> other =
        DataStream.from(List.of(event(100L, 1), event(1_000L, 2), event(2_000L, 3), barrier(1)));
    List<Long> taken = new ArrayList<>();
    var job =
        union(List.of(one, other))
            .apply(keyBy((Long value) -> "a"))
            .window(TENS)
            .aggregate(Aggregators.<Long>sum(value -> value))
            .withSnapshots(STANDARD, (bytes, id) -> taken.add(id));

    assertThatThrownBy(job.emissions()::run)
        .hasMessageContainingAll("barrier 1 came twice", "one input");
    assertThat(taken).containsExactly(1L);
  }

  @Test
  void barriersMayComeInAnyOrderAndARepeatIsFoundHoweverLateItComes() {
    List<Element<Long>> input = new ArrayList<>(List.of(barrier(2), barrier(1)));
    LongStream.range(3, 3_000).forEach(id -> input.add(barrier(id)));
    sums(input, TENS).withSnapshots(STANDARD, (bytes, id) -> {}).emissions().run();
    input.add(barrier(7));

    assertThatThrownBy(
            sums(input, TENS).withSnapshots(STANDARD, (bytes, id) -> {}).emissions()::run)
        .hasMessageStartingWith("barrier 7 came twice");
  }

  @Test
  void anObjectThatIsHeldTwiceComesBackAsOne() {
    @SuppressWarnings("ArrayRecordComponent") // The array is the object that is held twice.
    record Counters(List<long[]> all, long[] current) {}
    SnapshotFormat format =
        STANDARD.with(
            Counters.class,
            it -> List.of(it.all(), it.current()),
            fields -> new Counters(fields.next(), fields.next()));
    Aggregator<Long, Counters, Long> counting =
        Aggregator.of(
            () -> {
              long[] first = new long[1];
              return new Counters(List.of(first), first);
            },
            (counters, value) -> {
              counters.current()[0]++;
              return counters;
            },
            counters -> counters.all().get(0)[0]);
    List<Element<Long>> input = List.of(event(1L, 1), event(2L, 2), event(3L, 3), watermark(10));

    assertThat(restartedAt(1, input, format, part -> underOneKey(part, TENS).aggregate(counting)))
        .map(WindowEmission::result)
        .containsExactly(3L);
  }

  @Test
  void aLeastValueMayBeNull() {
    List<Element<Long>> input = List.of(event(2L, 1), event(null, 2), event(1L, 7), watermark(99));
    Comparator<Long> order = Comparator.nullsLast(Long::compare);

    for (WindowAssigner windows : List.of(TENS, SessionWindows.withGap(5))) {
      assertEveryRestartChangesNothing(
          input, part -> underOneKey(part, windows).aggregate(Aggregators.max(order)));
    }
    for (WindowAssigner windows :
        List.of(TENS, SessionWindows.withGap(5), SlicedWindows.of(20, 5))) {
      var job = underOneKey(input, windows);
      assertThat(runWindows(job.aggregate(Aggregators.max(order))).get(0).result()).isNull();
      assertThat(runWindows(job.aggregate(Aggregators.min(order))))
          .map(Firing::result)
          .endsWith(1L)
          .doesNotContainNull();
    }
  }

  @Test
  void aSlicedJobRefusesByName() {
    var job = sums(INPUT, SlicedWindows.of(10, 5), 0, ACCUMULATING);

    assertThatThrownBy(() -> job.withSnapshots(STANDARD, (bytes, id) -> {}))
        .hasMessageContainingAll("sliced windows", "snapshot");
  }

  @Test
  void anyChangedOrMissingByteIsRefused() {
    byte[] snapshot = snapshotIn(TENS);
    var job = sums(List.of(), TENS);

    for (int at = 0; at < snapshot.length; at++) {
      byte[] changed = snapshot.clone();
      changed[at] ^= 4;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(snapshot, at))) {
        assertThatIllegalArgumentException()
            .isThrownBy(() -> job.restoredFrom(STANDARD, damaged))
            .withMessageMatching(".*(damaged|this engine reads up to 2).*");
      }
    }
  }

  @Test
  void format1StaysReadable() {
    List<Element<Long>> rest = List.of(event(4L, 6), event(8L, 9), watermark(17));

    assertThat(
            sums(rest, SessionWindows.withGap(5))
                .restoredFrom(STANDARD, Base64.getMimeDecoder().decode(FORMAT_1))
                .emissions()
                .map(emission -> emission.type() + " " + emission.result())
                .collect())
        .containsExactly("RETRACTION 1", "ON_TIME 15");
  }
}
