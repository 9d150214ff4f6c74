package ministream.grader.jvm.child;

import java.math.BigDecimal;
import java.util.function.BiFunction;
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
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.watermark.Watermarks;
import ministream.window.Aggregator;
import ministream.window.MergingAggregator;
import ministream.window.WindowAssigner;
import ministream.window.WindowEmission;
import ministream.window.Windows;

/** The job of {@code de run}: a push source, watermarks, keyBy and windows. */
final class Pipeline {
  /** A row's tick, event and watermark can each retract a pane's result and send the next. */
  private static final int MOST_OUTPUTS_A_PANE = 6;

  private final PushSource<Item> source = PushSource.create(Item::time);
  private final Aggregate aggregate;
  private final long windowsPerEvent;
  private final Outbox outbox;
  private long mostPanes;
  private long outputsOfRow;
  private int row;
  private Cause cause = Cause.EVENT;

  private record Item(Literal key, long time, BigDecimal value) {}

  Pipeline(Open open, Outbox outbox) {
    Layout layout = open.job().layout();
    WindowAssigner assigner = layout.assigner(); // First, as it says what a stage lacks.
    this.aggregate = open.aggregate();
    this.windowsPerEvent = layout.windowsPerEvent();
    this.outbox = outbox;
    BiFunction<Tally, Item, Tally> add = (tally, item) -> tally.add(aggregate, item.value());
    Aggregator<Item, Tally, Tally> tallies =
        layout.sliced() || layout.kind() == Layout.Kind.SESSIONS
            ? Merging.tallies(add, aggregate)
            : Aggregator.of(() -> Tally.EMPTY, add, tally -> tally);
    source.start(
        source.stream()
            .apply(Watermarks.watermarks(open.delay()))
            .apply(Watermarks.finalWatermark())
            .transform(NoteCause::new)
            .apply(Windows.keyBy(Item::key))
            .window(assigner)
            .emissions(
                tallies,
                open.job()
                    .<Item>configuration()
                    .onLateEvent((item, time) -> report(new Diversion(row, true)))
                    .onUnassignedEvent((item, time) -> report(new Diversion(row, false)))
                    .build())
            .sink(this::note));
  }

  /** A class of its own, so that the rest runs on a stage 4 that has no merging aggregators. */
  private static final class Merging {
    static Aggregator<Item, Tally, Tally> tallies(
        BiFunction<Tally, Item, Tally> add, Aggregate aggregate) {
      return MergingAggregator.of(
          () -> Tally.EMPTY,
          add,
          (earlier, later) -> earlier.merge(aggregate, later),
          tally -> tally);
    }
  }

  /** The last part of what a request causes. The earlier ones go through the outbox. */
  Results answer(Streaming request) {
    row = 0;
    outputsOfRow = 0;
    try {
      if (request instanceof Rows rows) {
        for (; row < rows.times().length; row++) {
          push(rows);
        }
      } else if (request instanceof Quiet quiet) {
        source.mark(new Tick(quiet.now()));
      } else if (request instanceof End) {
        source.stop();
      }
    } catch (RuntimeException | StackOverflowError e) {
      outbox.add(new Failure(row, EngineMain.explain(e)));
    }
    return outbox.take(false);
  }

  private void push(Rows rows) {
    mostPanes += windowsPerEvent;
    outputsOfRow = 0;
    if (rows.ticks()[row] != Streaming.NO_TICK) {
      source.mark(new Tick(rows.ticks()[row]));
    }
    BigDecimal value =
        aggregate == Aggregate.COUNT ? BigDecimal.ONE : new BigDecimal(rows.values()[row]);
    source.emit(new Item(Streaming.keyOf(rows.keys()[row]), rows.times()[row], value));
    outbox.progressed();
  }

  /** An output counts as progress, up to the most that a right engine could have. */
  private void report(Output output) {
    if (++outputsOfRow > MOST_OUTPUTS_A_PANE * mostPanes) {
      throw new IllegalStateException("more results than there can be: is there an endless loop?");
    }
    outbox.add(output);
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
    report(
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
