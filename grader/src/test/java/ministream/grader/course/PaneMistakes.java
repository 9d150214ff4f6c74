package ministream.grader.course;

import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.StoreDesigns;

/** Wrong solutions of 4.3. */
final class PaneMistakes extends Mistakes {
  private static final String STORE = "PaneStore";
  private static final String BY_END = "Comparator.comparingLong(Window::end)";

  PaneMistakes() {
    firing();
    keys();
    windows();
    leaks();
    sizes();
  }

  private void firing() {
    wrong("4.3", "< for <= at a window's end", "watermark equals its end")
        .replace("WindowClock", "hasReached(window.end())", "hasReached(window.end() + 1)");
    wrong("4.3", "Flink's end - 1", "watermark equals its end")
        .replace("WindowClock", "hasReached(window.end())", "hasReached(window.end() - 1)");
    wrong("4.3", "0 stands for no watermark", "no window is due before the first watermark")
        .replace(
            "WindowClock",
            "eventTime.hasReached(window.end())",
            "eventTime.current().orElse(0) >= window.end()");
    wrong("4.3", "firing in hash order", "not in hash or arrival order")
        .replace(
            STORE,
            "ready.sort(firingOrder);",
            "ready.sort(Comparator.comparing(pane -> pane.key().toString().hashCode()));");
    wrong("4.3", "firing by key first", "by start first")
        .replace(
            STORE,
            "ready.sort(firingOrder);",
            "ready.sort((x, y) -> firingOrder.compare(newPane(x.key(), x.window()), newPane(y.key(), x.window())));");
    wrong(
            "4.3",
            "each window's panes are sorted alone",
            "due by their ends but fire by their starts")
        .replace(
            STORE,
            ".values());\n  due.add",
            ".values().stream().sorted(firingOrder).toList()); due.add")
        .replace(STORE, "ready.sort(firingOrder);", "");
    wrong("4.3", "late because behind the watermark", "behind the watermark is not late")
        .replace(
            "WindowOperator",
            "!addToPanes(key, value, windows)",
            "clock.isDue(new Window(timestamp, timestamp + 1)) || !addToPanes(key, value, windows)");
    wrong("4.3", "an expired sliding window is reopened", "is not reopened")
        .replace(
            "WindowOperator",
            "clock.hasExpired(window)",
            "windows.stream().allMatch(clock::hasExpired)");
    wrong("4.3", "flushing at the end of input", "does not flush")
        .member(
            "WindowOperator",
            "@Override public void onEnd() { clock.advanceTo(Long.MAX_VALUE); onWatermarkAdvanced(); downstream.onEnd(); }");
    wrong("4.3", "windows fall due by start", "does not wait behind")
        .replace(STORE, "Window::end", "Window::start");
    wrong("4.3", "a pane is never dropped", "a pane is dropped")
        .replace("WindowOperator", "panes.dropExpired();", "");
    wrong(
            "4.3",
            "panes are dropped only if some fired",
            "are dropped in the order that they expire")
        .replace(
            "WindowOperator",
            "panes.newlyDue().forEach(this::fireOnTime);",
            "var ready = panes.newlyDue(); ready.forEach(this::fireOnTime); if (!ready.isEmpty())");
    wrong("4.3", "only the last window says whether the event joined", "may lie between open ones")
        .replace(
            "WindowOperator",
            "hasExpired(window)) continue;",
            "hasExpired(window)) { joined = false; continue; }");
    wrong(
            "4.3",
            "the last pane is cached by == on boxed ends",
            "windows weeks apart fall due in order")
        .replace(
            STORE,
            "if (!table.containsKey(window))",
            "if (table.keySet().stream().noneMatch(old -> old.start() == window.start() && (Long) old.end() == (Long) window.end()))");
  }

  private void keys() {
    wrong("4.3", "keys by identity", "a watermark past the end fires the window")
        .replace(STORE, "put(window, new HashMap<>())", "put(window, new IdentityHashMap<>())");
    keyedBy(
        "key.hashCode()",
        wrong("4.3", "keys by hash code", "keys with one hash code have their own panes"));
    keyedBy(
        "key.toString()",
        wrong("4.3", "keys by their text", "keys that print alike have their own panes"));
    wrong("4.3", "keys must be comparable", "a key need not be comparable")
        .replace(STORE, "put(window, new HashMap<>())", "put(window, new TreeMap<>())");
    wrong("4.3", "due panes are sorted in a set", "that tie in the order have their own panes")
        .replace(
            STORE,
            "ready.sort(firingOrder);",
            "var sorted = new TreeSet<>(firingOrder); sorted.addAll(ready); ready = new ArrayList<>(sorted);");
  }

  private void windows() {
    wrong("4.3", "the largest long stands for no next end", "span all of time")
        .replace(
            STORE,
            "while (!open.isEmpty()",
            "while ((open.isEmpty() ? Long.MAX_VALUE : open.peek().end()) != Long.MAX_VALUE");
    wrong("4.3", "windows by their end", "windows that share an end are two windows")
        .replace(STORE, "table = new HashMap<>()", "table = new TreeMap<>(" + BY_END + ")");
    wrong("4.3", "windows by their start", "windows that share a start are two windows")
        .replace(
            STORE,
            "table = new HashMap<>()",
            "table = new TreeMap<>(Comparator.comparingLong(Window::start))");
    wrong("4.3", "ends are compared in an int", "windows weeks apart fall due in order")
        .replace(STORE, BY_END, "(one, other) -> (int) (one.end() - other.end())");
    wrong("4.3", "ends are compared by subtracting", "on both sides of zero fall due in order")
        .replace(STORE, BY_END, "(one, other) -> Long.signum(one.end() - other.end())");
    wrong("4.3", "the assigner's list is edited", "the assigners list is left as it is")
        .replace(
            "WindowOperator",
            "boolean joined = false;",
            "if (windows instanceof ArrayList) windows.removeIf(clock::hasExpired); boolean joined = false;");
    wrong(
            "4.3",
            "the first expired window ends the loop",
            "an expired window may lie between open ones")
        .replace(
            "WindowOperator",
            "for (Window window : windows) {",
            "for (int i = windows.size() - 1; i >= 0; i--) { Window window = windows.get(i);")
        .replace("WindowOperator", "hasExpired(window)) continue;", "hasExpired(window)) break;");
  }

  private void leaks() {
    wrong("4.3", "fired panes stay in another class's static list", "can be collected")
        .replace(STORE, "return ready;", "Log.FIRED.addAll(ready); return ready;")
        .member(
            STORE,
            "private static class Log { static final List<Object> FIRED = new ArrayList<>(); }");
    wrong("4.3", "values that missed a window stay in a list", "nothing is kept")
        .replace(
            "WindowOperator",
            "hasExpired(window)) continue;",
            "hasExpired(window)) { missed.add(value); continue; }")
        .member("WindowOperator", "private final List<V> missed = new ArrayList<>();");
    wrong("4.3", "fired panes stay in a set", "nothing is kept of a window that has expired")
        .replace(STORE, "return ready;", "ready.removeIf(pane -> !fired.add(pane)); return ready;")
        .member(STORE, "private final Set<Pane<K, V, R>> fired = new HashSet<>();");
    wrong("4.3", "fired windows stay in a set", "nothing is kept of a window that has expired")
        .replace(STORE, "ready.addAll(", "if (fired.add(open.peek())) ready.addAll(")
        .member(STORE, "private final Set<Window> fired = new HashSet<>();");
    wrong(
            "4.3",
            "an expired window's empty map stays",
            "nothing is kept of a window that has expired")
        .replace(STORE, "table.remove(due.poll())", "table.get(due.poll()).clear()");
    wrong("4.3", "keys stay in an index", "nothing is kept of a window that has expired")
        .replace(STORE, "return table.get(window)", "keys.add(key); return table.get(window)")
        .member(STORE, "private final Set<K> keys = new LinkedHashSet<>();");
    wrong("4.3", "ends stay in an array", "nothing is kept of a window that has expired")
        .replace(
            STORE,
            "due.add(open.poll());",
            "if (count == ends.length) ends = Arrays.copyOf(ends, 2 * count); ends[count++] = open.peek().end(); due.add(open.poll());")
        .member(STORE, "private long[] ends = new long[16]; private int count;");
    wrong(
            "4.3",
            "expired panes are only hidden from all()",
            "nothing is kept of a window that has expired",
            StoreDesigns.scanning())
        .replace(
            STORE,
            "kept.removeIf(pane -> clock.hasExpired(pane.window())); fired.retainAll(kept);",
            "")
        .replace(
            STORE,
            "return kept;",
            "return kept.stream().filter(pane -> !clock.hasExpired(pane.window())).toList();")
        .replace(
            STORE,
            "List<Pane<K, V, R>> fired = new ArrayList<>()",
            "Set<Pane<K, V, R>> fired = new HashSet<>()");
  }

  private void sizes() {
    wrong("4.3", "at most 1,000 windows are dropped on a watermark", "any number of windows")
        .replace(
            STORE, "while (!due.isEmpty()", "for (int n = 0; n < 1000; n++) if (!due.isEmpty()");
    wrong("4.3", "at most 2,048 keys in a window", "a window may have any number of keys")
        .replace(
            STORE,
            "return table.get(window)",
            "return table.get(window).size() >= 2048 ? newPane(key, window) : table.get(window)");
    wrong(
            "4.3",
            "at most 1,000 windows on a watermark",
            "one watermark may fire any number of windows")
        .replace(
            STORE, "while (!open.isEmpty()", "for (int n = 0; n < 1000; n++) if (!open.isEmpty()");
    wrong(
            "4.3",
            "a call for each window that expires",
            "one watermark may fire any number of windows")
        .replace(
            STORE,
            "while (!due.isEmpty() && clock.hasExpired(due.peek())) table.remove(due.poll());",
            "if (!due.isEmpty() && clock.hasExpired(due.peek())) { table.remove(due.poll()); dropExpired(); }");
  }

  private static void keyedBy(String slot, Project project) {
    project
        .replace(STORE, "Map<K, Pane", "Map<Object, Pane")
        .replace(STORE, "computeIfAbsent(key,", "computeIfAbsent(" + slot + ",");
  }
}
