package ministream.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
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

  /** The same pane with the counts that it had after its first event. */
  SavedPane<K, R> atFirstEvent() {
    return new SavedPane<>(
        key, window, accumulator, 1, 1, 0, timerStart, turn, List.of(), List.of());
  }

  SavedPane<K, R> withTimerStart(long time) {
    return new SavedPane<>(
        key,
        window,
        accumulator,
        totalEvents,
        newEvents,
        firings,
        time,
        turn,
        remembered,
        inherited);
  }

  /** Gives out its fields, in the order that {@link #read} expects. */
  void write(Consumer<Object> out) {
    Arrays.asList(key, window, accumulator).forEach(out);
    List.of(totalEvents, newEvents, firings, timerStart, turn).forEach(out);
    for (List<WindowEmission<K, R>> emissions : List.of(remembered, inherited)) {
      out.accept((long) emissions.size());
      for (WindowEmission<K, R> old : emissions) {
        Arrays.asList(old.window(), old.result(), old.type().name(), old.sequence(), old.isFinal())
            .forEach(out);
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
