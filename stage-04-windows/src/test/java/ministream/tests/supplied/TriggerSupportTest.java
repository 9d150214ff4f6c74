package ministream.tests.supplied;

import static ministream.source.Element.event;
import static ministream.source.Element.tick;
import static ministream.source.Element.watermark;
import static ministream.tests.supplied.Jobs.underOneKey;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.window.Aggregators;
import ministream.window.SessionWindows;
import ministream.window.Trigger;
import ministream.window.TumblingWindows;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What a {@code PaneTrigger} sees, and what a tick costs. */
@ExtendWith(StandardError.class)
class TriggerSupportTest {
  private static final WindowAssigner TENS = TumblingWindows.of(10);
  private static final List<WindowAssigner> BOTH_OPERATORS =
      List.of(TENS, SessionWindows.withGap(10));

  @Test
  void aPaneTriggerSeesTheKeyTheEventAndTheResult() {
    List<Element<Integer>> input = List.of(event(4, 1), tick(0), tick(3), event(5, 2), event(6, 3));
    for (WindowAssigner windows : BOTH_OPERATORS) {
      List<String> seen = new ArrayList<>();

      underOneKey(input, windows)
          .aggregate(Aggregators.<Integer>sum(value -> value))
          .triggeredBy(
              pane ->
                  seen.add(
                          "%s %s = %s after %s%s"
                              .formatted(
                                  pane.key(),
                                  pane.event().map(String::valueOf).orElse("tick"),
                                  pane.result(),
                                  pane.statistics().elapsed(),
                                  pane.hasFired() ? ", fired" : ""))
                      && pane.result() == 9)
          .emissions()
          .run();

      assertThat(seen)
          .containsExactly(
              "a 4@1 = 4 after 0",
              "a tick = 4 after 0",
              "a tick = 4 after 3",
              "a 5@2 = 9 after 3",
              "a 6@3 = 15 after 0, fired");
    }
  }

  @Test
  void theResultIsComputedOnlyIfTheTriggerAsks() {
    AtomicInteger computed = new AtomicInteger();

    runWindows(
        underOneKey(List.of(event(1, 1), tick(0), event(2, 2), watermark(10)), TENS)
            .aggregate(values -> computed.incrementAndGet())
            .triggeredBy(pane -> pane.key().isEmpty()));

    assertThat(computed).hasValue(1);
  }

  @Test
  void aFailureNamesItsPaneOnce() {
    var job =
        underOneKey(List.of(event(1, 1)), TENS)
            .aggregate(values -> values.get(5))
            .triggeredBy(pane -> pane.result() > 0);

    assertThatThrownBy(() -> runWindows(job))
        .hasMessageStartingWith("key a, window [0,10): java.lang.IndexOutOfBounds");
  }

  @Test
  void aSecondTriggerIsRefused() {
    var counting =
        WindowConfiguration.<Integer>builder().stateMode(ACCUMULATING).countTrigger(2).build();
    var windows = underOneKey(List.of(event(1, 1)), TENS);

    assertThatThrownBy(() -> windows.aggregate(List::size, counting).triggeredBy(pane -> true))
        .hasMessageContaining("already set");
    assertThatThrownBy(
            () -> windows.aggregate(List::size).triggeredBy(pane -> true).triggeredBy(pane -> true))
        .hasMessageContaining("already set");
  }

  @Test
  void aTickDoesNotAskAPaneTriggerWhoseAnswerItCannotChange() {
    List<Element<Integer>> input = new ArrayList<>();
    for (int key = 0; key < 1_000; key++) {
      input.addAll(List.of(tick(key), event(key, 1)));
    }
    input.add(tick(1_000));
    for (WindowAssigner windows : BOTH_OPERATORS) {
      var sums =
          DataStream.from(input)
              .apply(keyBy((Integer key) -> key))
              .window(windows)
              .aggregate(Aggregators.<Integer>sum(value -> value));
      AtomicInteger asked = new AtomicInteger();

      assertThat(
              runWindows(
                  sums.triggeredBy(
                      pane ->
                          asked.incrementAndGet() > 0 && !pane.hasFired() && pane.result() > 989)))
          .hasSize(10);
      assertThat(asked.getAndSet(0)).as("once for each event").isEqualTo(1_000);

      runWindows(
          sums.triggeredBy(
              pane ->
                  asked.incrementAndGet() > 0
                      && pane.event().filter(it -> it.value() < 0).isPresent()));
      assertThat(asked).as("with the event, and once without it").hasValue(2_000);
    }
  }

  @Test
  void aPaneTriggerMayBeginToWatchTheTimeAtALaterEvent() {
    List<Element<Integer>> input =
        List.of(tick(0), event(1, 1), tick(1), tick(2), event(9, 1), tick(3), tick(4), tick(5));

    for (WindowAssigner windows : BOTH_OPERATORS) {
      assertThat(
              underOneKey(input, windows)
                  .aggregate(Aggregators.<Integer>sum(value -> value))
                  .triggeredBy(pane -> pane.result() > 5 && Trigger.every(5).holdsFor(pane))
                  .emissions()
                  .map(WindowEmission::result)
                  .collectElements())
          .endsWith(tick(4), event(10L, windows == TENS ? 9 : 10), tick(5));
    }
  }

  /** A built-in trigger cannot be watched, so a user's trigger stands before it and counts. */
  @Test
  void aTickAsksOnlyAboutPanesWhoseDeadlineHasCome() {
    List<Element<Integer>> input = new ArrayList<>();
    for (int key = 0; key < 1_000; key++) {
      input.addAll(List.of(tick(key), event(key, 1)));
    }
    Trigger builtIn = Trigger.count(2).or(Trigger.every(600));
    for (WindowAssigner windows : BOTH_OPERATORS) {
      AtomicInteger asked = new AtomicInteger();
      Trigger counting = pane -> asked.incrementAndGet() > 0;
      var configuration =
          WindowConfiguration.<Integer>builder()
              .stateMode(ACCUMULATING)
              .trigger(counting.and(builtIn))
              .build();

      var fired =
          runWindows(
              DataStream.from(input)
                  .apply(keyBy((Integer key) -> key))
                  .window(windows)
                  .aggregate(List::size, configuration));

      assertThat(fired).hasSize(400);
      assertThat(asked).as("once for each event and each firing").hasValue(1_000 + 400);
    }
  }
}
