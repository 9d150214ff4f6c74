package ministream.grader.jvm.child;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.jvm.protocol.Streaming.Aggregate;
import ministream.grader.jvm.protocol.Streaming.Open;
import ministream.grader.jvm.protocol.Streaming.Results;
import ministream.grader.jvm.protocol.Streaming.Rows;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import org.junit.jupiter.api.Test;

class PipelineTest {
  private static final Open JOB =
      new Open(Job.of(Layout.sliding(5000, 1, 0), 0), 1000, Aggregate.COUNT);
  private static final Rows THREE =
      new Rows(new String[] {"a", "a", "a"}, new long[] {1, 1, 1}, new String[0], new long[3]);

  private final List<Results> parts = new ArrayList<>();

  @Test
  void aSlowEngineReportsEachRowEvenIfNothingFires() {
    new Pipeline(JOB, new Outbox(Duration.ZERO, parts::add)).answer(THREE);

    assertThat(parts).hasSize(3).containsOnly(new Results(List.of(), true));
  }

  @Test
  void whatOneWatermarkFiresIsHandedOverInParts() {
    Pipeline pipeline = new Pipeline(JOB, new Outbox(Duration.ofDays(1), parts::add));
    pipeline.answer(THREE);

    parts.add(pipeline.answer(new Streaming.End()));

    assertThat(parts).map(part -> part.outputs().size()).containsExactly(2000, 2000, 1000);
    assertThat(parts).map(Results::more).containsExactly(true, true, false);
  }
}
