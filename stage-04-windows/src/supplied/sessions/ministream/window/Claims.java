package ministream.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * Works out the window that an event claims. With a fixed gap, no session fits inside a claim, so a
 * claim touches at most two sessions. Exercise 4.7 may rely on that. A dynamic gap can cover any
 * number of short sessions, so this class merges those before the exercise's code sees the claim.
 *
 * @param touching finds a key's sessions that touch a window; it may stop after two
 * @param forget takes a session out of the operator
 * @param addSession puts a new, empty session into the operator
 * @param moveInto gives a session the contents of a part
 */
record Claims<K, V, R>(
    WindowAssigner assigner,
    BiFunction<K, Window, List<Pane<K, V, R>>> touching,
    Consumer<Pane<K, V, R>> forget,
    BiFunction<K, Window, Pane<K, V, R>> addSession,
    BiConsumer<Pane<K, V, R>, Pane<K, V, R>> moveInto) {

  @SuppressWarnings("unchecked") // window(...) was given the assigner for this job's values.
  Window of(K key, V value, long timestamp) {
    if (!(assigner instanceof ValueAssigner)) {
      return assigner.assign(timestamp).get(0);
    }
    Window claim = ((ValueAssigner<V>) assigner).assign(value, timestamp);
    if (coversASession(key, claim)) {
      mergeAllTouching(key, claim);
    }
    return claim;
  }

  /** Looks between the sessions that hold the claim's start and its end. */
  private boolean coversASession(K key, Window claim) {
    long after = claim.start();
    long before = claim.end();
    for (Pane<K, V, R> session : touching.apply(key, claim)) {
      Window window = session.window();
      if (window.start() <= claim.start()) {
        after = window.end();
      } else if (window.end() >= claim.end()) {
        before = window.start();
      } else {
        return true;
      }
    }
    return after < before
        && after + 1 < before - 1
        && !touching.apply(key, new Window(after + 1, before - 1)).isEmpty();
  }

  private void mergeAllTouching(K key, Window claim) {
    List<Pane<K, V, R>> parts = new ArrayList<>();
    List<Pane<K, V, R>> found;
    do {
      found = List.copyOf(touching.apply(key, claim));
      found.forEach(forget);
    } while (parts.addAll(found));
    parts.sort(Comparator.comparing(Pane::window));

    long start = Math.min(claim.start(), parts.get(0).window().start());
    long end = Math.max(claim.end(), parts.get(parts.size() - 1).window().end());
    Pane<K, V, R> session = addSession.apply(key, new Window(start, end));
    parts.forEach(part -> moveInto.accept(session, part));
    session.restartTimer(parts.stream().mapToLong(Pane::timerStart).min().orElseThrow());
  }
}
