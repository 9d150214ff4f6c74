package ministream.tests.examples;

import static ministream.keyby.Keys.keyBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import ministream.keyby.Keyed;
import ministream.source.DataStream;
import ministream.tests.kit.Exercise;
import org.junit.jupiter.api.Test;

/** The code in stage 2's lesson. */
@Exercise("2.3")
class KeyByLessonTest {
  @Test
  void predictTheOutput() {
    List<Keyed<String, Integer>> sums =
        DataStream.from(List.of(1, 2, 3, 4, 5), number -> number)
            .apply(keyBy(number -> number % 2 == 0 ? "even" : "odd"))
            .workers(4)
            .reduce(Integer::sum)
            .collect();

    assertThat(sums).hasToString("[odd=1, even=2, odd=4, even=6, odd=9]");
  }
}
