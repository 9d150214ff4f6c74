package ministream.tests.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import ministream.source.DataStream;
import ministream.source.PushSource;
import ministream.tests.kit.Exercise;
import org.junit.jupiter.api.Test;

/** The code in stage 1's lesson. */
@Exercise("1.4")
class SourcesLessonTest {
  @Test
  void predictTheOutput() {
    List<String> log = new ArrayList<>();
    DataStream<String> plan =
        DataStream.from(List.of("to be", "or"), String::length)
            .sink(line -> log.add("line " + line))
            .flatMap(line -> List.of(line.split(" ")))
            .sink(word -> log.add("word " + word));
    log.add("built");
    plan.run();

    assertThat(log)
        .containsExactly("built", "line to be", "word to", "word be", "line or", "word or");
  }

  @Test
  void liveInput() {
    List<String> shouted = new ArrayList<>();
    PushSource<String> source = PushSource.create(String::length);
    source.start(source.stream().map(word -> word + "!").sink(shouted::add));
    source.emit("now"); // shouted holds "now!" by the time this returns
    source.stop();

    assertThat(shouted).containsExactly("now!");
  }
}
