package ministream.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ministream.window.SnapshotFormat.Fields;

/**
 * The fields of a {@link Pane}, on their way into or out of a snapshot.
 *
 * @param remembered its own emission that still stands, if there is one
 * @param inherited those of the sessions that were merged into it
 */
record SavedPane<K, R>(
    K key,
    Window window,
    Object accumulator,
    long totalEvents,
    long newEvents,
    long firings,
    long timerStart,
    long turn,
    List<WindowEmission<K, R>> remembered,
    List<WindowEmission<K, R>> inherited) {

  /** Appends its fields, in the order that {@link #read} expects. */
  void write(List<Object> fields) {
    fields.addAll(Arrays.asList(key, window, accumulator));
    fields.addAll(List.of(totalEvents, newEvents, firings, timerStart, turn));
    for (List<WindowEmission<K, R>> emissions : List.of(remembered, inherited)) {
      fields.add((long) emissions.size());
      for (WindowEmission<K, R> old : emissions) {
        fields.addAll(
            Arrays.asList(
                old.window(), old.result(), old.type().name(), old.sequence(), old.isFinal()));
      }
    }
  }

  static <K, R> SavedPane<K, R> read(Fields in) {
    K key = in.next();
    return new SavedPane<>(
        key,
        in.next(),
        in.next(),
        in.next(),
        in.next(),
        in.next(),
        in.next(),
        in.next(),
        readEmissions(key, in),
        readEmissions(key, in));
  }

  private static <K, R> List<WindowEmission<K, R>> readEmissions(K key, Fields in) {
    List<WindowEmission<K, R>> emissions = new ArrayList<>();
    for (long left = in.next(); left > 0; left--) {
      emissions.add(
          new WindowEmission<>(
              key, in.next(), in.<R>next(), EmissionType.valueOf(in.next()), in.next(), in.next()));
    }
    return emissions;
  }
}
