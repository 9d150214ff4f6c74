package ministream.grader.jvm.child;

import java.math.BigDecimal;
import java.util.function.BiFunction;
import ministream.grader.jvm.protocol.Streaming;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.PushSource;
import ministream.source.Receiver;
import ministream.source.Tick;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.watermark.Watermarks;
import ministream.window.Aggregator;
import ministream.window.MergingAggregator;
import ministream.window.WindowAssigner;
import ministream.window.WindowEmission;
import ministream.window.Windows;

/** The job of {@code de run}: a push source, watermarks, keyBy and windows. */
public final class Pipeline implements Streaming {
  private final PushSource<Item> source = PushSource.create(Item::time);
  private Aggregate aggregate;
  private Listener listener;
  private boolean byWatermark;

  private record Item(Key key, long time, BigDecimal value) {}

  /** A key that sorts as the results do. Its number is null unless it is a whole number. */
  private record Key(String text, BigDecimal number) implements Comparable<Key> {
    @Override
    public int compareTo(Key other) {
      int order =
          number != null && other.number != null
              ? number.compareTo(other.number)
              : Boolean.compare(number == null, other.number == null);
      return order != 0 ? order : text.compareTo(other.text);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && text.equals(key.text);
    }

    @Override
    public int hashCode() {
      return text.hashCode();
    }
  }

  @Override
  public void start(Object given, long delay, Aggregate aggregate, Listener listener) {
    this.aggregate = aggregate;
    this.listener = listener;
    Job job = (Job) given;
    WindowAssigner assigner = job.layout().assigner(); // First, as it says what a stage lacks.
    BiFunction<Tally, Item, Tally> add = (tally, item) -> tally.add(aggregate, item.value());
    Aggregator<Item, Tally, Tally> tallies =
        job.layout().sliced() || job.layout().kind() == Layout.Kind.SESSIONS
            ? MergingAggregator.of(
                () -> Tally.EMPTY, add, (one, other) -> one.merge(aggregate, other), tally -> tally)
            : Aggregator.of(() -> Tally.EMPTY, add, tally -> tally);
    source.start(
        source.stream()
            .apply(Watermarks.watermarks(delay))
            .apply(Watermarks.finalWatermark())
            .transform(NoteCause::new)
            .apply(Windows.keyBy(Item::key))
            .window(assigner)
            .emissions(
                tallies,
                job.<Item>configuration()
                    .onLateEvent((item, time) -> listener.diverted(true))
                    .onUnassignedEvent((item, time) -> listener.diverted(false))
                    .build())
            .sink(this::report));
  }

  @Override
  public void push(String key, long time, BigDecimal value) {
    BigDecimal number = Streaming.isWholeNumber(key) ? new BigDecimal(key) : null;
    source.emit(new Item(new Key(key, number), time, value));
  }

  @Override
  public void tick(long now) {
    source.mark(new Tick(now));
  }

  @Override
  public void end() {
    source.stop();
  }

  /** Stands just before the windows, and so knows which element they are working on. */
  private final class NoteCause extends Operator<Item, Item> {
    NoteCause(Receiver<Item> windows) {
      super(windows);
    }

    @Override
    public void onEvent(Item item, long timestamp) {
      byWatermark = false;
      downstream.onEvent(item, timestamp);
    }

    @Override
    public void onMarker(Marker marker) {
      byWatermark = !(marker instanceof Tick);
      downstream.onMarker(marker);
    }
  }

  private void report(WindowEmission<Key, Tally> emission) {
    listener.fired(
        new Firing(
            byWatermark,
            emission.key().text(),
            emission.window().start(),
            emission.window().end(),
            emission.type().name(),
            Aggregate.written(emission.result().result(aggregate)),
            emission.result().count(),
            emission.sequence(),
            emission.isFinal()));
  }
}
