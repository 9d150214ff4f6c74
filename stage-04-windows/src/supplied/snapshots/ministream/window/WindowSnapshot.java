package ministream.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import ministream.window.SnapshotFormat.Fields;

/**
 * The values of a snapshot, in their order: the job's settings, its clocks, and each pane's fields.
 * An instance reads one snapshot, once. It decodes the panes one by one, to save memory.
 */
final class WindowSnapshot<K, V, R> {
  final JobSettings settings;
  final Optional<Long> watermark;

  /** The first tick and the largest, or none. */
  final List<Long> ticks;

  private final Fields in;
  private final boolean isFormatOne;
  private final Trigger trigger;

  /** Reads the settings and the clocks, and refuses a snapshot that does not fit the job. */
  WindowSnapshot(byte[] bytes, SnapshotFormat format, WindowPlan<K, V, R> job) {
    in = SnapshotBytes.read(bytes, format);
    isFormatOne = SnapshotBytes.versionOf(bytes) == 1;
    trigger = job.configuration().trigger();
    String aggregator = isFormatOne ? JobSettings.aggregatorOf(job) : in.next();
    settings =
        new JobSettings(
            aggregator, in.next(), in.next(), in.next(), in.next(), in.next(), in.next());
    settings.requireSameAs(job);
    watermark = in.next();
    ticks = in.next();
  }

  static <K, V, R> void write(
      JobSettings settings,
      Optional<Long> watermark,
      List<Long> ticks,
      List<Pane<K, V, R>> panes,
      Consumer<Object> out) {
    settings.fields().forEach(out);
    List.of(watermark, ticks, (long) panes.size()).forEach(out);
    for (Pane<K, V, R> pane : panes) {
      Arrays.asList(pane.key, pane.window, pane.accumulator).forEach(out);
      List.of(pane.totalEvents, pane.newEvents(), pane.firings, pane.timerStart, pane.turn)
          .forEach(out);
      writeEmissions(pane.remembered.stream().toList(), out);
      writeEmissions(pane.inherited, out);
    }
  }

  /** Has an empty pane made for each stored one, fills it, and gives it to the consumer. */
  void readPanes(BiFunction<K, Window, Pane<K, V, R>> emptyPane, Consumer<Pane<K, V, R>> filled) {
    for (long left = in.next(); left > 0; left--) {
      Pane<K, V, R> pane = emptyPane.apply(in.next(), in.next());
      pane.accumulator = in.next();
      pane.totalEvents = in.next();
      pane.eventsAtLastFiring = pane.totalEvents - in.<Long>next();
      pane.firings = in.next();
      pane.timerStart = in.next();
      pane.turn = in.next();
      readEmissions(pane.key).forEach(pane::remember);
      pane.inherited = readEmissions(pane.key);
      if (isFormatOne) {
        FormatOne.upgrade(pane, settings, ticks, trigger);
      }
      filled.accept(pane);
    }
  }

  private static <K, R> void writeEmissions(
      List<WindowEmission<K, R>> emissions, Consumer<Object> out) {
    out.accept((long) emissions.size());
    for (WindowEmission<K, R> old : emissions) {
      Arrays.asList(old.window(), old.result(), old.type().name(), old.sequence(), old.isFinal())
          .forEach(out);
    }
  }

  private List<WindowEmission<K, R>> readEmissions(K key) {
    List<WindowEmission<K, R>> emissions = new ArrayList<>();
    for (long left = in.next(); left > 0; left--) {
      emissions.add(
          new WindowEmission<>(
              key, in.next(), in.<R>next(), EmissionType.valueOf(in.next()), in.next(), in.next()));
    }
    return emissions.isEmpty() ? List.of() : emissions;
  }
}
