package ministream.grader.jvm.child;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.jvm.protocol.Streaming.Aggregate;
import ministream.grader.jvm.protocol.Streaming.Cause;
import ministream.grader.jvm.protocol.Streaming.Diversion;
import ministream.grader.jvm.protocol.Streaming.End;
import ministream.grader.jvm.protocol.Streaming.Failure;
import ministream.grader.jvm.protocol.Streaming.Firing;
import ministream.grader.jvm.protocol.Streaming.Open;
import ministream.grader.jvm.protocol.Streaming.Output;
import ministream.grader.jvm.protocol.Streaming.Quiet;
import ministream.grader.jvm.protocol.Streaming.Results;
import ministream.grader.jvm.protocol.Streaming.Rows;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.PushSource;
import ministream.source.Receiver;
import ministream.source.Tick;
import ministream.tests.scenario.Literal;
import ministream.watermark.Watermarks;
import ministream.window.Aggregator;
import ministream.window.WindowEmission;
import ministream.window.Windows;

/** The job of {@code de run}: a push source, watermarks, keyBy and windows. */
final class Pipeline {
  private static final int MOST_OUTPUTS = 2000;
  private static final Rows NO_ROWS =
      new Rows(new String[0], new long[0], new String[0], new long[0]);

  private final PushSource<Item> source = PushSource.create(Item::time);
  private final Aggregate aggregate;
  private final Deque<Output> outputs = new ArrayDeque<>();
  private Rows rows = NO_ROWS;
  private int row;
  private Cause cause = Cause.EVENT;

  private record Item(Literal key, long time, BigDecimal value) {}

  Pipeline(Open open) {
    this.aggregate = open.aggregate();
    source.start(
        source.stream()
            .apply(Watermarks.watermarks(open.delay()))
            .apply(Watermarks.finalWatermark())
            .transform(NoteCause::new)
            .apply(Windows.keyBy(Item::key))
            .window(open.job().layout().assigner())
            .emissions(
                Aggregator.<Item, Tally, Tally>of(
                    () -> Tally.EMPTY,
                    (tally, item) -> tally.add(aggregate, item.value()),
                    tally -> tally),
                open.job()
                    .<Item>configuration()
                    .onLateEvent((item, time) -> outputs.add(new Diversion(row, true)))
                    .onUnassignedEvent((item, time) -> outputs.add(new Diversion(row, false)))
                    .build())
            .sink(this::note));
  }

  Results answer(Streaming request) {
    try {
      take(request);
      for (; row < rows.times().length && outputs.size() < MOST_OUTPUTS; row++) {
        push();
      }
    } catch (RuntimeException | StackOverflowError e) {
      outputs.add(new Failure(row, EngineMain.explain(e)));
      rows = NO_ROWS;
    }
    List<Output> some = new ArrayList<>();
    while (some.size() < MOST_OUTPUTS && !outputs.isEmpty()) {
      some.add(outputs.remove());
    }
    return new Results(some, !outputs.isEmpty() || row < rows.times().length);
  }

  private void take(Streaming request) {
    if (request instanceof Streaming.More) {
      return;
    }
    rows = request instanceof Rows next ? next : NO_ROWS;
    row = 0;
    if (request instanceof Quiet quiet) {
      source.mark(new Tick(quiet.now()));
    } else if (request instanceof End) {
      source.stop();
    }
  }

  private void push() {
    if (rows.ticks()[row] != Streaming.NO_TICK) {
      source.mark(new Tick(rows.ticks()[row]));
    }
    BigDecimal value =
        aggregate == Aggregate.COUNT ? BigDecimal.ONE : new BigDecimal(rows.values()[row]);
    source.emit(new Item(Streaming.keyOf(rows.keys()[row]), rows.times()[row], value));
  }

  /** Stands just before the windows, and so knows which element they are working on. */
  private final class NoteCause extends Operator<Item, Item> {
    NoteCause(Receiver<Item> windows) {
      super(windows);
    }

    @Override
    public void onEvent(Item item, long timestamp) {
      cause = Cause.EVENT;
      downstream.onEvent(item, timestamp);
    }

    @Override
    public void onMarker(Marker marker) {
      cause = marker instanceof Tick ? Cause.TICK : Cause.WATERMARK;
      downstream.onMarker(marker);
    }
  }

  private void note(WindowEmission<Literal, Tally> emission) {
    outputs.add(
        new Firing(
            row,
            cause,
            emission.key().text(),
            emission.window().start(),
            emission.window().end(),
            emission.type(),
            Aggregate.written(emission.result().result(aggregate)),
            emission.result().count(),
            emission.sequence(),
            emission.isFinal()));
  }
}
