package ministream.tests.window;

import static ministream.source.Element.event;
import static ministream.source.Element.watermark;
import static ministream.tests.window.Readings.TENS;
import static ministream.tests.window.Readings.at;
import static ministream.window.Windows.keyBy;
import static ministream.window.Windows.runWindows;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import ministream.window.Fired;
import ministream.window.Window;
import org.junit.jupiter.api.Test;

/** A pane is one key in one window, whatever keys and windows a user brings. */
@Exercise("4.3")
class UsersKeysAndWindowsTest {
  /** What fires for an event of each of these {@link OddKeys}, each as its key and its count. */
  private static List<String> countsOf(String... keys) {
    List<Element<String>> input = new ArrayList<>();
    Stream.of(keys).forEach(key -> input.add(event(key, 3)));
    input.add(watermark(10));
    return runWindows(
            Streams.of(input)
                .apply(keyBy(OddKeys::named, OddKeys.ORDER))
                .window(TENS)
                .aggregate(List::size))
        .stream()
        .map(firing -> OddKeys.nameOf(firing.key()) + " = " + firing.result())
        .toList();
  }

  /** What fires, and what is late, if each event lies in all of these windows. */
  private static List<String> firingsIn(List<Window> windows, List<Element<Integer>> input) {
    Fired<String, Integer, Integer> fired =
        runWindows(
            Streams.of(input)
                .apply(keyBy(value -> "a"))
                .window(timestamp -> windows)
                .aggregate(List::size));
    return Stream.concat(
            fired.stream().map(String::valueOf),
            fired.late().stream().map(event -> "late: " + event))
        .toList();
  }

  @Test
  void equalKeysShareAPaneEvenAsDifferentObjects() {
    assertThat(countsOf("\"Aa\"", "\"Aa\""))
        .as("compare keys with equals, not ==")
        .containsExactly("\"Aa\" = 2");
  }

  @Test
  void keysWithOneHashCodeHaveTheirOwnPanes() {
    assertThat(countsOf("\"Aa\"", "\"BB\""))
        .as("Aa and BB have one hash code, and only equals tells them apart")
        .containsExactly("\"Aa\" = 1", "\"BB\" = 1");
  }

  @Test
  void aKeyNeedNotBeComparable() {
    assertThat(countsOf("[7]", "[7]"))
        .as("the count of a key that is a list")
        .containsExactly("[7] = 2");
  }

  @Test
  void keysThatTieInTheOrderHaveTheirOwnPanes() {
    assertThat(countsOf("\"Aa\"", "\"aa\""))
        .as("the order ignores case here. A sorted set or map keeps only one of two that tie")
        .containsExactlyInAnyOrder("\"Aa\" = 1", "\"aa\" = 1");
  }

  @Test
  void keysThatPrintAlikeHaveTheirOwnPanes() {
    assertThat(countsOf("1000L", "\"1000\""))
        .as("the number 1000 and the text 1000 have one toString, but are not equal")
        .containsExactlyInAnyOrder("1000L = 1", "\"1000\" = 1");
  }

  @Test
  void windowsThatShareAnEndAreTwoWindows() {
    assertThat(
            firingsIn(List.of(new Window(0, 10), new Window(5, 10)), List.of(at(7), watermark(10))))
        .as("one event in [0,10) and [5,10). The end alone does not tell windows apart")
        .containsExactly("a [0,10) = 1", "a [5,10) = 1");
  }

  @Test
  void windowsThatShareAStartAreTwoWindows() {
    assertThat(
            firingsIn(
                List.of(new Window(0, 5), new Window(0, 10)),
                List.of(at(3), watermark(5), watermark(10))))
        .as("one event in [0,5) and [0,10). The start alone does not tell windows apart")
        .containsExactly("a [0,5) = 1", "a [0,10) = 1");
  }

  @Test
  void windowsWithOneHashCodeAreTwoWindows() {
    assertThat(
            firingsIn(
                List.of(new Window(0, 41), new Window(1, 10)),
                List.of(at(7), watermark(10), watermark(41))))
        .as("one event in [0,41) and [1,10)")
        .containsExactly("a [1,10) = 1", "a [0,41) = 1");
  }

  @Test
  void windowsFallDueByTheirEndsButFireByTheirStarts() {
    assertThat(
            firingsIn(List.of(new Window(0, 20), new Window(5, 10)), List.of(at(7), watermark(20))))
        .as("one watermark makes both due. Sort all that it fires, not each window's panes alone")
        .containsExactly("a [0,20) = 1", "a [5,10) = 1");
  }

  @Test
  void aWindowMaySpanAllOfTime() {
    Window all = new Window(Long.MIN_VALUE, Long.MAX_VALUE);

    assertThat(
            firingsIn(
                List.of(all),
                List.of(
                    watermark(Long.MIN_VALUE),
                    at(1),
                    watermark(Long.MAX_VALUE - 1),
                    at(2),
                    watermark(Long.MAX_VALUE))))
        .as("no long is free to stand for none")
        .containsExactly("a " + all + " = 2");
  }

  @Test
  void anExpiredWindowMayLieBetweenOpenOnes() {
    List<Window> windows =
        List.of(new Window(0, 20), new Window(2, 10), new Window(4, 20), new Window(6, 10));

    assertThat(firingsIn(windows, List.of(watermark(10), at(7), watermark(20))))
        .as("an event at watermark 10, in %s. Ask about each window", windows)
        .containsExactly("a [0,20) = 1", "a [4,20) = 1");
  }

  @Test
  void theAssignersListIsLeftAsItIs() {
    List<Window> shared = new ArrayList<>(List.of(new Window(0, 10), new Window(5, 15)));

    firingsIn(shared, List.of(watermark(10), at(7)));

    assertThat(shared).as("the list that the assigner returned").hasToString("[[0,10), [5,15)]");
  }

  @Test
  void randomStreamsWithSuchKeysAndWindowsAgreeWithTheOracle() {
    Oracle.agreesAtEveryScale(
        (random, scale) -> UsersTrial.of(random, scale, PanesTest.inTime(random, scale)), 8);
  }
}
