package ministream.tests.window;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.tests.window.Readings.TENS;
import static ministream.tests.window.Readings.at;
import static ministream.tests.window.Readings.inTens;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import ministream.source.Element;
import ministream.source.Receiver;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.Reachable;
import ministream.tests.kit.Streams;
import ministream.tests.report.Playback;
import ministream.tests.report.Unwritten;
import ministream.window.Aggregator;
import ministream.window.Window;
import ministream.window.WindowedStream;
import org.junit.jupiter.api.Test;

/**
 * What 4.3's code owes to panes that are due but have not expired. Only allowed lateness makes such
 * panes, so these faults cannot show until 4.4 is written. Each test fails only on what no code of
 * 4.4 can cause, and leaves every exception and every other wrong answer to the tests of 4.4.
 *
 * <p>An operator of the learner's own has no line between the two exercises, so there these faults
 * are 4.4's.
 */
@Exercise("4.3")
class WhileDueTest {
  private static final long LATENESS = 15;
  private static final Window FIRST = new Window(0, 10);
  private static final String WHY_NOW = " Only allowed lateness shows this, but it is 4.3's code.";

  private static Receiver<Integer> operator() {
    return Streams.open(
        stream ->
            stream
                .apply(keyBy(value -> value))
                .window(TENS)
                .aggregate(List::size, LATENESS)
                .emissions(),
        Streams.ignoring());
  }

  private static boolean isOfTheStore(String field) {
    return field.startsWith("PaneStore");
  }

  /** Plays as much as the code of 4.4 allows, and says whether that was all. */
  private static boolean asFarAsItGoes(Runnable run) {
    if (Reachable.from(operator()).keySet().stream().noneMatch(WhileDueTest::isOfTheStore)) {
      return false;
    }
    try {
      run.run();
      return true;
    } catch (RuntimeException | VirtualMachineError | AssertionError e) {
      if (Unwritten.in(e).filter(todo -> !todo.exercise().equals("4.4")).isPresent()) {
        throw e;
      }
      return false;
    }
  }

  /** The input keyed by odd and even, with each event in all of these windows. */
  private static WindowedStream<Integer, Integer> byParity(
      List<Element<Integer>> input, List<Window> windows) {
    return Streams.of(input).apply(keyBy(value -> value % 2)).window(timestamp -> windows);
  }

  /** The elements of the input at which anything fires. */
  private static List<Element<Integer>> firingAt(List<Element<Integer>> input) {
    Playback<Integer> playback = new Playback<>(input);
    List<Element<Integer>> causes = new ArrayList<>();
    asFarAsItGoes(
        () ->
            runWindows(
                playback.stream()
                    .apply(keyBy(value -> "a"))
                    .window(TENS)
                    .aggregate(List::size, LATENESS),
                emission -> causes.add(input.get(playback.position()))));
    return causes;
  }

  /** Whether 4.4 is right about the window's expiry at this watermark, as a result's mark shows. */
  private static boolean judgesRightly(Window window, long watermark) {
    List<Element<Integer>> input =
        List.of(watermark(window.start()), event(0, window.start()), watermark(watermark));
    List<Boolean> marks = new ArrayList<>();
    asFarAsItGoes(
        () ->
            runWindows(
                byParity(input, List.of(window)).aggregate(List::size, LATENESS),
                emission -> marks.add(emission.isFinal())));
    return marks.equals(List.of(window.end() + LATENESS <= watermark));
  }

  @Test
  void aPaneFiresOnTimeOnlyOnce() {
    assertThat(firingAt(List.of(watermark(0), at(3), watermark(10), watermark(11), watermark(25))))
        .as("the watermarks that fired [0,10). Only 10 makes it newly due." + WHY_NOW)
        .doesNotContain(watermark(11), watermark(25));
  }

  @Test
  void aPaneThatIsMadeAfterItsWindowFellDueNeverFiresOnTime() {
    for (List<Element<Integer>> input :
        List.<List<Element<Integer>>>of(
            List.of(watermark(10), at(3), watermark(11)),
            List.of(watermark(0), at(13), watermark(20), at(3), watermark(21)))) {
      assertThat(firingAt(input))
          .as(
              "what caused a firing, of %s. [0,10) was due before its first event.%s",
              input, WHY_NOW)
          .doesNotContain(input.get(input.size() - 1));
    }
  }

  @Test
  void aValueJoinsItsPaneUntilTheWindowHasExpired() {
    List<String> panes = new ArrayList<>();
    Aggregator<Integer, String, String> noting =
        Aggregator.of(
            () -> "",
            (values, value) -> {
              panes.add((values + " " + value).strip());
              return values + " " + value;
            },
            values -> values);

    List<Window> windows = List.of(FIRST, new Window(5, 10));
    List<Element<Integer>> input = List.of(watermark(0), at(7), watermark(10), at(8), at(9));

    if (asFarAsItGoes(() -> runWindows(byParity(input, windows).aggregate(noting, LATENESS)))
        && windows.stream().allMatch(window -> judgesRightly(window, 10))) {
      assertThat(panes)
          .as(
              "the values of a pane as each joined, for %s with odd and even as keys, in %s. Those were due at 10, not expired.%s",
              input, windows, WHY_NOW)
          .filteredOn("7 9"::equals)
          .hasSize(2);
    }
  }

  @Test
  void duePanesAreDroppedInTheOrderThatTheyExpire() {
    List<Integer> kept = new ArrayList<>();
    List<Element<Integer>> input =
        List.of(watermark(10), at(13), watermark(20), at(4), watermark(25));

    asFarAsItGoes(
        () -> kept.add(runWindows(inTens(input).aggregate(List::size, LATENESS)).retainedPanes()));

    if (judgesRightly(FIRST, 25) && judgesRightly(new Window(10, 20), 25)) {
      assertThat(kept)
          .as("the panes kept after %s. [0,10) opened last, but has expired.%s", input, WHY_NOW)
          .doesNotContain(2);
    }
  }

  @Test
  void aShortWindowDoesNotWaitToExpireBehindALongOne() {
    List<Integer> kept = new ArrayList<>();
    List<Window> windows = List.of(new Window(0, 20), new Window(5, 10));
    List<Element<Integer>> input = List.of(watermark(0), at(7), watermark(20), watermark(25));

    asFarAsItGoes(
        () ->
            kept.add(
                runWindows(byParity(input, windows).aggregate(List::size, LATENESS))
                    .retainedPanes()));

    if (windows.stream().allMatch(window -> judgesRightly(window, 25))) {
      assertThat(kept)
          .as("the panes kept after %s in %s. [5,10) has expired.%s", input, windows, WHY_NOW)
          .doesNotContain(2);
    }
  }

  @Test
  void theStoreKeepsNothingOfADueWindowThatHasExpired() {
    List<Leaks.Leak> leaks = new ArrayList<>();
    Receiver<Integer> head = operator();

    asFarAsItGoes(
        () ->
            Leaks.in(
                    head,
                    round ->
                        Readings.withStragglers(round).forEach(element -> element.sendTo(head)))
                .filter(leak -> isOfTheStore(leak.field()))
                .ifPresent(leaks::add));

    Window last = new Window(50L * Leaks.ROUNDS - 40, 50L * Leaks.ROUNDS - 30);
    if (!leaks.isEmpty() && judgesRightly(last, last.end() + 30)) {
      throw leaks.get(0).explained("Every window had expired by then." + WHY_NOW);
    }
  }
}
