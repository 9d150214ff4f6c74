package ministream.tests.window;

import java.util.List;
import java.util.function.ObjLongConsumer;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;
import ministream.tests.kit.Script;
import ministream.tests.kit.Transcript;
import ministream.tests.report.Playback;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.window.WindowEmission;
import ministream.window.WindowedStream;
import ministream.window.Windows;

/**
 * Scripts of what the next operator and the side output get: markers too, and each event with its
 * timestamp. An element of one is a {@link Step}, or a {@link Marker} that no step stands for.
 */
final class Downstream {
  private Downstream() {}

  static Arrival event(String key, long timestamp, long value) {
    return new Arrival(Literal.of(key), timestamp, Literal.of(value));
  }

  static Step watermark(long time) {
    return new Step.WatermarkAt(time);
  }

  static Step tick(long now) {
    return new Step.TickAt(now);
  }

  static Script<Object> of(Job job) {
    return new Script<>(
        job + "; all that leaves the operator", (input, actual) -> run(job, true, input, actual));
  }

  /** The job's windows under {@code emissions()}, which takes no configuration. */
  static Script<Object> ofPlainEmissions(Job job) {
    return new Script<>(
        job.layout() + ", emissions(); all that leaves the operator",
        (input, actual) -> run(job, false, input, actual));
  }

  private static void run(Job job, boolean configured, List<Object> input, Transcript actual) {
    Playback<Arrival> playback = new Playback<>(input.stream().map(Downstream::elementOf).toList());
    WindowedStream<Literal, Arrival> windows =
        unended(playback.stream())
            .apply(Windows.keyBy(Arrival::key))
            .window(job.layout().assignerForOperatorTests());
    var configuration =
        job.<Arrival>configuration()
            .onLateEvent(noting("late", playback, actual))
            .onUnassignedEvent(noting("unassigned", playback, actual))
            .build();
    (configured ? windows.emissions(configuration) : windows.emissions())
        .open(
            new Receiver<>() {
              @Override
              public void onEvent(WindowEmission<Literal, List<Arrival>> sent, long timestamp) {
                actual.add(
                    playback.position(),
                    "%s %s %s at %s".formatted(sent.key(), sent.window(), sent.type(), timestamp));
              }

              @Override
              public void onMarker(Marker marker) {
                actual.add(playback.position(), marker);
              }

              @Override
              public void onEnd() {}
            })
        .drain();
  }

  /** The stream without its end, at which a job that got no watermark would throw. */
  static <V> DataStream<V> unended(DataStream<V> stream) {
    return stream.transform(
        next ->
            new Operator<V, V>(next) {
              @Override
              public void onEvent(V value, long timestamp) {
                downstream.onEvent(value, timestamp);
              }

              @Override
              public void onEnd() {}
            });
  }

  private static Element<Arrival> elementOf(Object element) {
    return element instanceof Step step
        ? EngineRun.elementOf(step)
        : Element.marker((Marker) element);
  }

  private static ObjLongConsumer<Arrival> noting(
      String kind, Playback<Arrival> playback, Transcript actual) {
    return (event, timestamp) ->
        actual.add(playback.position(), kind + ": value " + event.value() + " at " + timestamp);
  }
}
