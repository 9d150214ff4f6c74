package ministream.window;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ministream.window.SnapshotFormat.Fields;

/**
 * All that a window operator knows at one point of its input.
 *
 * @param ticks the first tick and the largest, or none
 * @param panes makes each as it is asked for, so that they are never all in memory. Those that come
 *     from bytes can be gone through once.
 */
record WindowSnapshot<K, R>(
    JobSettings settings,
    Optional<Long> watermark,
    List<Long> ticks,
    long paneCount,
    Supplier<Stream<SavedPane<K, R>>> panes) {

  /**
   * What a job must share with the one that it is restored from.
   *
   * @param windows the assigner's name, or {@link #UNNAMED}
   * @param sampleTime the timestamp of an event, by which an assigner without a name is recognised
   * @param sampleWindows that event's windows
   */
  record JobSettings(
      String windows,
      boolean merging,
      Optional<Long> sampleTime,
      List<Window> sampleWindows,
      long allowedLateness,
      String mode) {
    private static final String UNNAMED = "an assigner of your own";

    static JobSettings of(WindowPlan<?, ?, ?> plan, Optional<Long> sampleTime) {
      WindowAssigner assigner = plan.assigner();
      return new JobSettings(
          assigner instanceof NamedAssigner ? assigner.toString() : UNNAMED,
          assigner instanceof AssignerWithOperator,
          sampleTime,
          sampleTime.stream().flatMap(time -> assigner.assign(time).stream()).sorted().toList(),
          plan.configuration().allowedLateness(),
          plan.configuration().stateMode().name());
    }

    void requireSameAs(WindowPlan<?, ?, ?> plan) {
      JobSettings job = of(plan, sampleTime);
      boolean bothNamed = !windows.equals(UNNAMED) && !job.windows.equals(UNNAMED);
      if (bothNamed || merging != job.merging) {
        requireSame("windows", windows, job.windows);
      }
      sampleTime.ifPresent(
          time -> requireSame("windows for timestamp " + time, sampleWindows, job.sampleWindows));
      requireSame("allowed lateness", allowedLateness, job.allowedLateness);
      requireSame("state mode", mode, job.mode);
    }

    private static void requireSame(String setting, Object saved, Object ofJob) {
      if (!saved.equals(ofJob)) {
        throw new IllegalArgumentException(
            "the snapshot and this job differ in their %s: the snapshot has %s, and this job %s"
                .formatted(setting, saved, ofJob));
      }
    }
  }

  byte[] toBytes(SnapshotFormat format) {
    return SnapshotBytes.write(this::write, format);
  }

  private void write(Consumer<Object> out) {
    List.of(settings.windows, settings.merging, settings.sampleTime).forEach(out);
    List.of(settings.sampleWindows, settings.allowedLateness, settings.mode).forEach(out);
    List.of(watermark, ticks, paneCount).forEach(out);
    panes.get().forEachOrdered(pane -> pane.write(out));
  }

  static <K, R> WindowSnapshot<K, R> fromBytes(byte[] bytes, SnapshotFormat format) {
    Fields in = SnapshotBytes.read(bytes, format);
    var settings =
        new JobSettings(in.next(), in.next(), in.next(), in.next(), in.next(), in.next());
    Optional<Long> watermark = in.next();
    List<Long> ticks = in.next();
    long paneCount = in.next();
    Stream<SavedPane<K, R>> panes =
        Stream.generate(() -> SavedPane.<K, R>read(in)).limit(paneCount);
    return new WindowSnapshot<>(settings, watermark, ticks, paneCount, () -> panes);
  }
}
