package ministream.tests.watermark;

import static ministream.source.Element.event;
import static ministream.watermark.Watermarks.finalWatermark;

import java.util.List;
import ministream.source.Element;
import ministream.source.Receiver;
import ministream.source.Watermark;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Run;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import org.junit.jupiter.api.Test;

@Exercise("3.3")
public class FinalWatermarkTest {
  private static Script<Element<String>> script() {
    return Script.<String>of("finalWatermark()", stream -> stream.apply(finalWatermark()))
        .atTheEnd("watermark end", "end");
  }

  @Test
  @Rule("end-of-time")
  void theEndOfTheInputBringsTheEndOfTime() {
    script()
        .on(event("a", 1), "a@1")
        .inAnyOrder()
        .check("Downstream gets Watermark.END, and the end of the input as well.");
  }

  @Test
  @Rule("end-of-time")
  void everyRunGetsOneEvenWithNoInput() {
    for (int run = 0; run < 2; run++) {
      script().inAnyOrder().check("Every run gets its own Watermark.END, whatever came before.");
    }
  }

  @Test
  @Rule("order")
  void theEndOfTimeComesJustBeforeTheEndOfTheInput() {
    script().on(event("a", 1), "a@1").check("Nothing may follow onEnd.");
  }

  @Test
  @Rule("exceptions")
  void anExceptionStopsTheRun() {
    script().inAnyOrder().check("Before anything is made to throw, these two must be sent.");
    Checks.exceptions(FinalWatermarkTest::drawn);
  }

  @Test
  @Rule("exceptions")
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(FinalWatermarkTest::drawn, "Pass each element on at once, and keep none.");
  }

  @Test
  @Rule("random")
  void randomStreamsAreOtherwiseUnchanged() {
    Checks.results(FinalWatermarkTest::drawn, 3);
  }

  /** No rule says whether the end of time is sent twice, so no input has it already. */
  public static Subject<?> drawn(Swarm swarm) {
    List<Element<Integer>> input = Streams.drawn(swarm);
    input.removeIf(
        element ->
            element instanceof Element.Marked<Integer> marked
                && marked.marker() instanceof Watermark given
                && given.time() == Long.MAX_VALUE);
    return Subject.of(
            "finalWatermark()",
            input,
            probe -> Run.<Integer, Integer>of(finalWatermark(), probe.downstream()))
        .modelledBy(FinalWatermarkTest::model)
        .repeatedAt(Streams.pace(swarm));
  }

  private static Run<Element<Integer>> model(Probe probe) {
    Receiver<Integer> next = probe.downstream();
    return new Run<>(
        next,
        element -> element.sendTo(next),
        () -> {
          next.onMarker(Watermark.END);
          next.onEnd();
        });
  }
}
