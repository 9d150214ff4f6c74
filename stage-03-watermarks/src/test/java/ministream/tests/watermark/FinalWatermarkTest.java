package ministream.tests.watermark;

import static ministream.source.Element.event;
import static ministream.watermark.Watermarks.finalWatermark;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;
import org.junit.jupiter.api.Test;

@Exercise("3.3")
class FinalWatermarkTest {
  @Test
  void theEndOfTimeComesJustBeforeTheEndOfTheInput() {
    assertThat(Streams.outputOf(Streams.of(List.of(event("a", 1))).apply(finalWatermark())))
        .isEqualTo("a@1, watermark end, end");
  }

  @Test
  void anEmptyInputGetsOneToo() {
    assertThat(Streams.outputOf(Streams.of(List.of()).apply(finalWatermark())))
        .isEqualTo("watermark end, end");
  }

  @Test
  void randomStreamsAreOtherwiseUnchanged() {
    Oracle.agreesAtEveryScale(
        (random, scale) ->
            new ListTrial<>(
                "finalWatermark()",
                Streams.random(random, scale),
                (input, expected) -> {
                  IntStream.range(0, input.size()).forEach(at -> expected.add(at, input.get(at)));
                  expected.add(input.size(), "watermark end");
                  expected.add(input.size(), "end");
                },
                Streams.through(stream -> stream.apply(finalWatermark()))));
  }
}
