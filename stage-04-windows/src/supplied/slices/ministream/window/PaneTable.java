package ministream.window;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Panes by window and key. The windows are kept in order, and no two have the same start. */
final class PaneTable<K, V, R> {
  private record Row<K, V, R>(Window window, Map<K, Pane<K, V, R>> byKey) {
    boolean holds(long time) {
      return window.start() <= time && time < window.end();
    }
  }

  private final NavigableMap<Long, Row<K, V, R>> byStart = new TreeMap<>();
  private final BiFunction<K, Window, Pane<K, V, R>> newPane;

  /** The row that was used last, or null. Most events want the same as the one before. */
  private Row<K, V, R> recent;

  PaneTable(BiFunction<K, Window, Pane<K, V, R>> newPane) {
    this.newPane = newPane;
  }

  /** The window here that holds this time, if there is one. The windows must not overlap. */
  Optional<Window> holding(long time) {
    if (recent == null || !recent.holds(time)) {
      Map.Entry<Long, Row<K, V, R>> before = byStart.floorEntry(time);
      if (before == null || !before.getValue().holds(time)) {
        return Optional.empty();
      }
      recent = before.getValue();
    }
    return Optional.of(recent.window());
  }

  /** The pane of this key and window, made if there is none. */
  Pane<K, V, R> paneFor(K key, Window window) {
    Map<K, Pane<K, V, R>> byKey = panesOf(window);
    Pane<K, V, R> pane = byKey.get(key);
    if (pane == null) {
      pane = newPane.apply(key, window);
      byKey.put(key, pane);
    }
    return pane;
  }

  void put(Pane<K, V, R> pane) {
    panesOf(pane.window()).put(pane.key(), pane);
  }

  boolean isEmpty() {
    return byStart.isEmpty();
  }

  /** The earliest window. The table is not empty. */
  Window first() {
    return byStart.firstEntry().getValue().window();
  }

  /** Takes out the earliest windows for as long as they pass the test, and returns their panes. */
  List<Pane<K, V, R>> removeWhile(Predicate<Window> test) {
    List<Pane<K, V, R>> removed = new ArrayList<>();
    while (!isEmpty() && test.test(first())) {
      removed.addAll(byStart.pollFirstEntry().getValue().byKey().values());
      recent = null;
    }
    return removed;
  }

  Stream<PaneId<K>> ids() {
    return byStart.values().stream().flatMap(row -> row.byKey().values().stream()).map(Pane::id);
  }

  private Map<K, Pane<K, V, R>> panesOf(Window window) {
    if (recent == null || recent.window().start() != window.start()) {
      recent = byStart.computeIfAbsent(window.start(), start -> new Row<>(window, new HashMap<>()));
    }
    return recent.byKey();
  }
}
