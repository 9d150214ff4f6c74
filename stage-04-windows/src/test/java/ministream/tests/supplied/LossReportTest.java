package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.tests.supplied.Jobs.snapshotAfter;
import static ministream.tests.supplied.Jobs.underOneKey;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import ministream.source.Element;
import ministream.source.PushSource;
import ministream.window.Aggregators;
import ministream.window.SessionWindows;
import ministream.window.SlicedWindows;
import ministream.window.SlidingWindows;
import ministream.window.SnapshotFormat;
import ministream.window.TumblingWindows;
import ministream.window.WindowAssigner;
import ministream.window.WindowResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A stream of emissions says on standard error what is in none of its results. */
class LossReportTest {
  private static final WindowAssigner TENS = TumblingWindows.of(10);
  private static final List<WindowAssigner> EACH_OPERATOR =
      List.of(TENS, SessionWindows.withGap(5), SlicedWindows.of(10, 10));
  private static final List<Element<Integer>> LOSSY =
      List.of(event(1, 1), watermark(20), event(2, 2), event(3, 3), event(4, 21));

  @RegisterExtension final StandardError reported = new StandardError();

  private static WindowResult<String, Integer, Long> counts(
      List<Element<Integer>> input, WindowAssigner windows) {
    return underOneKey(input, windows).aggregate(Aggregators.count());
  }

  @Test
  void lateEventsAndOpenPanesAreCountedAtTheEnd() {
    for (WindowAssigner windows : EACH_OPERATOR) {
      counts(LOSSY, windows).emissions().run();

      assertThat(reported.takeLines())
          .satisfiesExactly(
              line -> assertThat(line).contains("event 2 with timestamp 2 is late"),
              line -> assertThat(line).contains("2 late events were dropped", "onLateEvent"),
              line -> assertThat(line).contains("1 pane was still open", "finalWatermark()"));
    }
  }

  @Test
  void aLiveSourceHearsOfTheFirstLateEventAtOnceAndOfOpenPanesWhenItStops() {
    PushSource<Integer> source = PushSource.create(time -> time);
    source.start(
        source.stream().apply(watermarks(0)).apply(keyBy(time -> time)).window(TENS).emissions());

    List.of(11, 12, 3, 4).forEach(source::emit);
    assertThat(reported.takeLines()).singleElement().asString().contains("timestamp 3");
    source.stop();
    assertThat(reported.takeLines()).last().asString().contains("2 panes were still open");
  }

  @Test
  void eventsInAGapAreCountedUnlessACallbackTakesThem() {
    var job = counts(List.of(event(1, 7), event(2, 8), watermark(10)), SlidingWindows.of(5, 10));
    List<Integer> unassigned = new ArrayList<>();

    job.emissions().run();
    job.onUnassignedEvent((value, timestamp) -> unassigned.add(value)).emissions().run();

    assertThat(reported.takeLines())
        .singleElement()
        .asString()
        .contains("2 events were in no window");
    assertThat(unassigned).containsExactly(1, 2);
  }

  @Test
  void whatTheJobKeepsIsNotReported() {
    List<Integer> late = new ArrayList<>();
    var job = counts(LOSSY, TENS);

    runWindows(job);
    runWindows(counts(List.of(event(1, 1)), TENS));
    counts(List.of(), TENS).emissions().run();
    job.onLateEvent((value, timestamp) -> late.add(value))
        .withSnapshots(SnapshotFormat.standard(), (bytes, id) -> {})
        .emissions()
        .run();

    assertThat(reported.takeLines()).isEmpty();
    assertThat(late).containsExactly(2, 3);
  }

  @Test
  void aJobWithoutWatermarksThrowsUnlessSomethingFired() {
    for (WindowAssigner windows : EACH_OPERATOR) {
      assertThatIllegalStateException()
          .isThrownBy(counts(List.of(event(1, 1)), windows).emissions()::run)
          .withMessageContaining("watermarks(delay)");
    }
    var job = counts(List.of(event(1, 1)), TENS);

    assertThatIllegalStateException().isThrownBy(job.triggeredBy(pane -> false).emissions()::run);
    assertThat(job.triggeredBy(pane -> true).emissions().collect()).hasSize(1);
    assertThat(reported.takeLines()).singleElement().asString().contains("1 pane was still open");
  }

  @Test
  void theWatermarkOfASnapshotCounts() {
    SnapshotFormat format = SnapshotFormat.standard();
    byte[] snapshot =
        snapshotAfter(
            List.of(watermark(0)), format, (List<Element<Integer>> in) -> counts(in, TENS));

    counts(List.of(event(1, 1)), TENS).restoredFrom(format, snapshot).emissions().run();

    assertThat(reported.takeLines()).singleElement().asString().contains("1 pane was still open");
  }
}
