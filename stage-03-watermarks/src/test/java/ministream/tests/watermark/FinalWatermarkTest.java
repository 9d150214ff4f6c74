package ministream.tests.watermark;

import static ministream.source.Element.event;
import static ministream.watermark.Watermarks.finalWatermark;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import ministream.source.Element;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Faults;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Trial;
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
  void anExceptionFromDownstreamIsNotSwallowed() {
    List<String> outputs = List.of("first", "second");
    for (String output : outputs) {
      Faults.assertPassedOn(
          "finalWatermark(); the next link throws at the " + output + " call that it gets",
          List.of("end"),
          (input, fault) ->
              Streams.of(List.of())
                  .apply(finalWatermark())
                  .open(Faults.failing(outputs.indexOf(output), fault))
                  .drain());
    }
  }

  @Test
  @Rule("random")
  void randomStreamsAreOtherwiseUnchanged() {
    Oracle.agreesAtEveryScale(FinalWatermarkTest::randomTrial);
  }

  public static Trial randomTrial(SplittableRandom random, Scale scale) {
    return new ListTrial<>(
        "finalWatermark()",
        Streams.random(random, scale),
        (input, expected) -> {
          IntStream.range(0, input.size()).forEach(at -> expected.add(at, input.get(at)));
          expected.add(input.size(), "watermark end");
          expected.add(input.size(), "end");
        },
        Streams.through(stream -> stream.apply(finalWatermark())));
  }
}
