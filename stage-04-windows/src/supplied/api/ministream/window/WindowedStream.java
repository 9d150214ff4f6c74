package ministream.window;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import ministream.keyby.KeyedStream;
import ministream.source.DataStream;
import ministream.source.Millis;

/**
 * A keyed stream with windows, waiting to be told what to compute: a function of the list of a
 * pane's values, or an {@link Aggregator}, which need not keep them.
 */
public final class WindowedStream<K, V> {
  private final KeyedStream<K, V> keyed;
  private final Comparator<? super K> keyOrder;
  private final WindowAssigner assigner;

  WindowedStream(KeyedStream<K, V> keyed, Comparator<? super K> keyOrder, WindowAssigner assigner) {
    this.keyed = keyed;
    this.keyOrder = keyOrder;
    this.assigner = assigner;
  }

  /** One result for each pane, when its window is due. */
  public <R> WindowResult<K, V, R> aggregate(Function<? super List<V>, ? extends R> function) {
    return aggregate(function, 0);
  }

  /** The same, and a new result, of all its values, for each straggler within the lateness. */
  public <R> WindowResult<K, V, R> aggregate(
      Function<? super List<V>, ? extends R> function, long allowedLateness) {
    return aggregate(function, accumulating(allowedLateness));
  }

  /** As {@link #aggregate(Function, long)}, for timestamps in milliseconds. */
  public <R> WindowResult<K, V, R> aggregate(
      Function<? super List<V>, ? extends R> function, Duration allowedLateness) {
    return aggregate(function, Millis.of(allowedLateness, "allowed lateness"));
  }

  /** Results as the configuration asks for them. If a pane can fire twice, it must name a mode. */
  public <R> WindowResult<K, V, R> aggregate(
      Function<? super List<V>, ? extends R> function,
      WindowConfiguration<? super V> configuration) {
    return aggregate(Aggregators.<V, R>ofList(function), configuration);
  }

  /** As {@link #aggregate(Function)}, incrementally. */
  public <R> WindowResult<K, V, R> aggregate(Aggregator<? super V, ?, R> aggregator) {
    return aggregate(aggregator, 0);
  }

  /** As {@link #aggregate(Function, long)}, incrementally. */
  public <R> WindowResult<K, V, R> aggregate(
      Aggregator<? super V, ?, R> aggregator, long allowedLateness) {
    return aggregate(aggregator, accumulating(allowedLateness));
  }

  /** As {@link #aggregate(Function, Duration)}, incrementally. */
  public <R> WindowResult<K, V, R> aggregate(
      Aggregator<? super V, ?, R> aggregator, Duration allowedLateness) {
    return aggregate(aggregator, Millis.of(allowedLateness, "allowed lateness"));
  }

  /** As {@link #aggregate(Function, WindowConfiguration)}, incrementally. */
  public <R> WindowResult<K, V, R> aggregate(
      Aggregator<? super V, ?, R> aggregator, WindowConfiguration<? super V> configuration) {
    return plan(aggregator, configuration, EmissionType.ON_TIME);
  }

  /** Each pane's items, once, as a {@link EmissionType#NORMAL} emission. */
  public DataStream<WindowEmission<K, List<V>>> emissions() {
    return plan(Aggregators.<V>items(), accumulating(0), EmissionType.NORMAL).emissions();
  }

  /** Each pane's items, as the configuration asks for them. The mode need not be named. */
  public DataStream<WindowEmission<K, List<V>>> emissions(
      WindowConfiguration<? super V> configuration) {
    Objects.requireNonNull(configuration, "configuration");
    var named = configuration.toBuilder().stateMode(configuration.stateMode()).build();
    return emissions(Aggregators.<V>items(), named);
  }

  /** Each pane's aggregate, as the configuration asks for it. */
  public <R> DataStream<WindowEmission<K, R>> emissions(
      Aggregator<? super V, ?, R> aggregator, WindowConfiguration<? super V> configuration) {
    return aggregate(aggregator, configuration).emissions();
  }

  private <R> WindowResult<K, V, R> plan(
      Aggregator<? super V, ?, R> aggregator,
      WindowConfiguration<? super V> configuration,
      EmissionType onTimeType) {
    return new WindowResult<>(
        new WindowPlan<>(keyed, keyOrder, assigner, aggregator, configuration, onTimeType));
  }

  private WindowConfiguration<V> accumulating(long allowedLateness) {
    return WindowConfiguration.<V>builder()
        .stateMode(StateMode.ACCUMULATING)
        .allowedLateness(allowedLateness)
        .build();
  }
}
