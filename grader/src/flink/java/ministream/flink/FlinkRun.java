package ministream.flink;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.window.StateMode;
import org.apache.flink.api.common.ExecutionConfig;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.runtime.state.VoidNamespace;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import org.apache.flink.streaming.api.windowing.triggers.EventTimeTrigger;
import org.apache.flink.streaming.api.windowing.triggers.PurgingTrigger;
import org.apache.flink.streaming.api.windowing.triggers.Trigger;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.streaming.runtime.operators.windowing.WindowOperatorBuilder;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/**
 * Runs a scenario through Flink's window operator. Flink's harness takes one element at a time, so
 * each result can be put down to its cause, which a whole job does not show.
 */
final class FlinkRun {
  private static final TypeInformation<Tuple2<String, String>> KEY_AND_VALUE =
      Types.TUPLE(Types.STRING, Types.STRING);
  private static final KeySelector<Tuple2<String, String>, String> KEY = event -> event.f0;
  private static final OutputTag<Tuple2<String, String>> LATE =
      new OutputTag<>("late", KEY_AND_VALUE);

  private final WindowAssigner<Object, TimeWindow> assigner;
  private final KeyedOneInputStreamOperatorTestHarness<String, Tuple2<String, String>, String>
      harness;
  private final Trace trace;
  private long watermark = Long.MIN_VALUE;

  private FlinkRun(Scenario scenario) throws Exception {
    Job job = scenario.job();
    this.assigner = assignerFor(job.layout());
    var builder =
        new WindowOperatorBuilder<>(
            assigner, triggerFor(job), new ExecutionConfig(), KEY_AND_VALUE, KEY, Types.STRING);
    builder.allowedLateness(Duration.ofMillis(job.allowedLateness()));
    builder.sideOutputLateData(LATE);
    WindowFunction<Tuple2<String, String>, String, String, TimeWindow> function =
        new Describing(job.layout());
    this.harness =
        new KeyedOneInputStreamOperatorTestHarness<>(builder.apply(function), KEY, Types.STRING);
    this.trace = new Trace(scenario);
  }

  /** The scenario has no trigger and does not retract: Flink has no equal of either. */
  static Trace run(Scenario scenario) throws Exception {
    return new FlinkRun(scenario).play(scenario.input());
  }

  private Trace play(List<Step> input) throws Exception {
    try (harness) {
      harness.open();
      for (int at = 0; at < input.size(); at++) {
        if (input.get(at) instanceof Arrival event) {
          send(at, event);
        } else {
          advanceTo(((WatermarkAt) input.get(at)).time());
        }
        for (String firing : harness.extractOutputValues()) {
          trace.note(at, firing);
        }
        harness.getOutput().clear();
      }
      // Each key with sessions has one more entry, for its set of windows.
      trace.panesKept(
          harness.numKeyedStateEntries() - harness.numKeyedStateEntries(VoidNamespace.INSTANCE));
    }
    return trace;
  }

  private void send(int at, Arrival event) throws Exception {
    harness.processElement(Tuple2.of(event.key().text(), event.value().text()), event.timestamp());
    // Flink calls an old event in a gap late and drops a recent one, so its assigner is asked.
    if (assigner.assignWindows(event, event.timestamp(), null).isEmpty()) {
      trace.unassigned(at, event.value());
      takeSideOutput(value -> {});
    } else {
      takeSideOutput(value -> trace.late(at, value));
    }
  }

  private void takeSideOutput(Consumer<String> taker) {
    Queue<StreamRecord<Tuple2<String, String>>> diverted = harness.getSideOutput(LATE);
    while (diverted != null && !diverted.isEmpty()) {
      taker.accept(diverted.remove().getValue().f1);
    }
  }

  /** Our watermark is the first time that is still expected, and Flink's the last that is not. */
  private void advanceTo(long ours) throws Exception {
    long theirs = ours == Long.MAX_VALUE ? ours : ours - 1;
    // In a job, Flink filters out a watermark that does not advance before the operator sees it.
    if (theirs > watermark) {
      watermark = theirs;
      harness.processWatermark(theirs);
    }
  }

  private record Describing(Layout layout)
      implements WindowFunction<Tuple2<String, String>, String, String, TimeWindow> {
    @Override
    public void apply(
        String key,
        TimeWindow window,
        Iterable<Tuple2<String, String>> events,
        Collector<String> output) {
      List<String> values = new ArrayList<>();
      events.forEach(event -> values.add(event.f1));
      output.collect(Trace.firing(layout, key, window.getStart(), window.getEnd(), values));
    }
  }

  private static WindowAssigner<Object, TimeWindow> assignerFor(Layout layout) {
    Duration size = Duration.ofMillis(layout.size());
    if (layout.kind() == Layout.Kind.SESSIONS) {
      return EventTimeSessionWindows.withGap(size);
    }
    // Flink refuses an offset of a whole slide or more. The remainder gives the same windows.
    Duration offset = Duration.ofMillis(layout.offset() % layout.slide());
    return layout.sliding()
        ? SlidingEventTimeWindows.of(size, Duration.ofMillis(layout.slide()), offset)
        : TumblingEventTimeWindows.of(size, offset);
  }

  private static Trigger<Object, TimeWindow> triggerFor(Job job) {
    return job.mode() == StateMode.DISCARDING
        ? PurgingTrigger.of(EventTimeTrigger.create())
        : EventTimeTrigger.create();
  }
}
