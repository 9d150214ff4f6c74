package ministream.tests.window;

import static ministream.source.Element.event;
import static ministream.source.Element.tick;
import static ministream.tests.window.Readings.TENS;
import static ministream.tests.window.Readings.at;
import static ministream.window.StateMode.ACCUMULATING;
import static ministream.window.Windows.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.window.Trigger;
import ministream.window.WindowConfiguration;
import org.junit.jupiter.api.Test;

/** The panes that wait for a trigger, with any keys and in any number. */
@Exercise(value = "4.5", advanced = true)
class WaitingForATriggerTest {
  private static WindowConfiguration<Object> firing(Trigger trigger) {
    return WindowConfiguration.builder()
        .stateMode(ACCUMULATING)
        .allowedLateness(15)
        .trigger(trigger)
        .build();
  }

  /** The keys that one tick fires, after an event of each of these {@link OddKeys}. */
  private static List<String> firedByATick(List<String> keys) {
    List<Element<String>> input = new ArrayList<>(List.of(tick(0)));
    keys.forEach(key -> input.add(event(key, 3)));
    input.add(tick(5));
    return Streams.of(input)
        .apply(keyBy(OddKeys::named, OddKeys.ORDER))
        .window(TENS)
        .emissions(firing(Trigger.every(5)))
        .collect()
        .stream()
        .map(emission -> OddKeys.nameOf(emission.key()))
        .toList();
  }

  @Test
  void aTickFiresEveryKeyThatEqualsTellsApart() {
    assertThat(firedByATick(OddKeys.NAMES))
        .as("some of these keys have one hash code, print alike, or tie in the firing order")
        .containsExactlyInAnyOrderElementsOf(OddKeys.NAMES);
  }

  @Test
  void aTickFiresAnyNumberOfPanes() {
    assertThat(firedByATick(IntStream.range(0, 1100).mapToObj(key -> key + "L").toList()).size())
        .as("the panes that fired")
        .isEqualTo(1100);
  }

  @Test
  void twoRunsAtOnceShareNothing() {
    Streams.assertRunsShareNothing(
        stream ->
            stream.apply(keyBy(value -> "a")).window(TENS).emissions(firing(Trigger.every(5))),
        List.of(tick(0), at(1), tick(5)));
  }

  @Test
  void nothingIsKeptOfAPaneThatHasFallenDue() {
    for (Trigger trigger : List.of(Trigger.count(9), Trigger.count(1), Trigger.every(20))) {
      Leaks.assertNone(
          stream -> stream.apply(keyBy(value -> value)).window(TENS).emissions(firing(trigger)),
          Readings::withStragglers,
          "Every window had expired by then. Forget a pane whether or not it has fired early.");
    }
  }

  @Test
  void randomStreamsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale((random, scale) -> new ScenarioTrial(anyJob(random, scale)));
  }

  @Test
  void soDoThoseWithAUsersKeysAndWindows() {
    Oracle.agreesAtEveryScale(
        (random, scale) -> UsersTrial.of(random, scale, anyJob(random, scale)), 8);
  }

  private static Scenario anyJob(SplittableRandom random, Scale scale) {
    return Scaled.scenario(
        random, scale, RandomScenarios.job(random).with(RandomScenarios.trigger(random)));
  }
}
