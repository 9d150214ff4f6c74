package ministream.grader.course;

import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.StoreDesigns;

/** Wrong solutions of 4.3. */
final class PaneMistakes extends Mistakes {
  private static final String STORE = "PaneStore";
  private static final String OPERATOR = "WindowOperator";
  private static final String BY_END = "Comparator.comparingLong(Window::end)";

  PaneMistakes() {
    firing();
    keys();
    windows();
    leaks();
    sizes();
    usersCode();
  }

  private void firing() {
    essential("4.3", "a window is due at its start", "past the end fires the window")
        .replace("WindowClock", "window.end()", "window.start()");
    essential("4.3", "one window fires on a watermark", "every window that it passes")
        .replace(STORE, "while (!open.isEmpty()", "if (!open.isEmpty()");
    essential("4.3", "an event joins only its first window", "every one of its windows")
        .replace(OPERATOR, "joined = true;", "joined = true; break;");
    slight("4.3", "panes are dropped before the new ones fall due", "the watermark that expires it")
        .replace(
            OPERATOR,
            "panes.newlyDue().forEach(this::fireOnTime); panes.dropExpired();",
            "panes.dropExpired(); panes.newlyDue().forEach(this::fireOnTime);");
    slight("4.3", "a watermark fires panes as late", "its pane's first and last")
        .replace(OPERATOR, "this::fireOnTime", "pane -> emitter.fire(pane, EmissionType.LATE)");
    slight("4.3", "the end is taken from the watermark", "fires a window below zero")
        .replace(
            "WindowClock",
            "eventTime.hasReached(window.end())",
            "eventTime.current().stream().anyMatch(time -> time - window.end() >= 0)");
    slight("4.3", "times are compared as doubles", "the largest times are exact")
        .replace(
            "WindowClock",
            "eventTime.hasReached(window.end())",
            "eventTime.current().stream().anyMatch(time -> (double) time >= window.end())");
    slight("4.3", "< for <= at a window's end", "watermark equals its end")
        .replace("WindowClock", "hasReached(window.end())", "hasReached(window.end() + 1)");
    slight("4.3", "Flink's end - 1", "watermark equals its end")
        .replace("WindowClock", "hasReached(window.end())", "hasReached(window.end() - 1)");
    slight("4.3", "0 stands for no watermark", "no window is due before the first watermark")
        .replace(
            "WindowClock",
            "eventTime.hasReached(window.end())",
            "eventTime.current().orElse(0) >= window.end()");
    slight("4.3", "firing in hash order", "not in hash or arrival order")
        .replace(
            STORE,
            "ready.sort(firingOrder);",
            "ready.sort(Comparator.comparing(pane -> pane.key().toString().hashCode()));");
    slight("4.3", "firing by key first", "by start first")
        .replace(
            STORE,
            "ready.sort(firingOrder);",
            "ready.sort((x, y) -> firingOrder.compare(newPane(x.key(), x.window()), newPane(y.key(), x.window())));");
    slight(
            "4.3",
            "each window's panes are sorted alone",
            "due by their ends but fire by their starts")
        .replace(
            STORE,
            ".values());\n  due.add",
            ".values().stream().sorted(firingOrder).toList()); due.add")
        .replace(STORE, "ready.sort(firingOrder);", "");
    essential("4.3", "late because behind the watermark", "behind the watermark is not late")
        .replace(
            OPERATOR,
            "!addToPanes(key, value, windows)",
            "clock.isDue(new Window(timestamp, timestamp + 1)) || !addToPanes(key, value, windows)");
    essential("4.3", "an expired sliding window is reopened", "is not reopened")
        .replace(
            OPERATOR, "clock.hasExpired(window)", "windows.stream().allMatch(clock::hasExpired)");
    slight("4.3", "flushing at the end of input", "does not flush")
        .member(
            OPERATOR,
            "@Override public void onEnd() { clock.advanceTo(Long.MAX_VALUE); onWatermarkAdvanced(); downstream.onEnd(); }");
    slight("4.3", "windows fall due by start", "does not wait behind")
        .replace(STORE, "Window::end", "Window::start");
    essential("4.3", "a pane is never dropped", "expired windows are dropped")
        .replace(OPERATOR, "panes.dropExpired();", "");
    slight("4.3", "panes are dropped only if some fired", "every due pane is dropped")
        .replace(
            OPERATOR,
            "panes.newlyDue().forEach(this::fireOnTime);",
            "var ready = panes.newlyDue(); ready.forEach(this::fireOnTime); if (!ready.isEmpty())");
    slight("4.3", "only the last window says whether the event joined", "may lie between open ones")
        .replace(
            OPERATOR,
            "hasExpired(window)) continue;",
            "hasExpired(window)) { joined = false; continue; }");
    slight("4.3", "the last pane is cached by == on boxed ends", "epoch milliseconds weeks apart")
        .replace(
            STORE,
            "if (!table.containsKey(window))",
            "if (table.keySet().stream().noneMatch(old -> old.start() == window.start() && (Long) old.end() == (Long) window.end()))");
  }

  private void keys() {
    keyedBy("0", essential("4.3", "all keys share a pane", "each key has its own pane"));
    slight("4.3", "keys fire in their natural order", "a user's comparator orders the keys")
        .replace(
            STORE,
            "ready.sort(firingOrder);",
            "ready.sort((x, y) -> x.window().equals(y.window()) && x.key() instanceof String a && y.key() instanceof String b ? a.compareTo(b) : firingOrder.compare(x, y));");
    essential("4.3", "keys by identity", "equal keys share a pane")
        .replace(STORE, "put(window, new HashMap<>())", "put(window, new IdentityHashMap<>())");
    keyedBy(
        "key.hashCode()",
        slight("4.3", "keys by hash code", "keys with one hash code have their own panes"));
    keyedBy(
        "key.toString()",
        slight("4.3", "keys by their text", "keys that print alike have their own panes"));
    slight("4.3", "keys must be comparable", "a key need not be comparable")
        .replace(STORE, "put(window, new HashMap<>())", "put(window, new TreeMap<>())");
    slight("4.3", "due panes are sorted in a set", "that tie in the order have their own panes")
        .replace(
            STORE,
            "ready.sort(firingOrder);",
            "var sorted = new TreeSet<>(firingOrder); sorted.addAll(ready); ready = new ArrayList<>(sorted);");
  }

  private void windows() {
    slight("4.3", "windows by their hash code", "windows with one hash code")
        .replace(
            STORE,
            "table = new HashMap<>()",
            "table = new TreeMap<>(Comparator.comparingInt(Window::hashCode))");
    slight("4.3", "windows by their end", "windows that share an end are two windows")
        .replace(STORE, "table = new HashMap<>()", "table = new TreeMap<>(" + BY_END + ")");
    slight("4.3", "windows by their start", "windows that share a start are two windows")
        .replace(
            STORE,
            "table = new HashMap<>()",
            "table = new TreeMap<>(Comparator.comparingLong(Window::start))");
    slight("4.3", "ends are compared in an int", "epoch milliseconds weeks apart")
        .replace(STORE, BY_END, "(one, other) -> (int) (one.end() - other.end())");
    slight("4.3", "the assigner's list is edited", "the assigner's list is left as it is")
        .replace(
            OPERATOR,
            "boolean joined = false;",
            "if (windows instanceof ArrayList) windows.removeIf(clock::hasExpired); boolean joined = false;");
    slight(
            "4.3",
            "the first expired window ends the loop",
            "an expired window may lie between open ones")
        .replace(
            OPERATOR,
            "for (Window window : windows) {",
            "for (int i = windows.size() - 1; i >= 0; i--) { Window window = windows.get(i);")
        .replace(OPERATOR, "hasExpired(window)) continue;", "hasExpired(window)) break;");
  }

  private void leaks() {
    slight("4.3", "fired panes stay in another class's static list", "can be collected")
        .replace(STORE, "return ready;", "Log.FIRED.addAll(ready); return ready;")
        .member(
            STORE,
            "private static class Log { static final List<Object> FIRED = new ArrayList<>(); }");
    slight("4.3", "values that missed a window stay in a list", "memory does not grow")
        .replace(
            OPERATOR,
            "hasExpired(window)) continue;",
            "hasExpired(window)) { missed.add(value); continue; }")
        .member(OPERATOR, "private final List<V> missed = new ArrayList<>();");
    slight("4.3", "a window is queued at each event", "memory does not grow")
        .replace(STORE, "return table.get(window)", "touched.add(window); return table.get(window)")
        .replace(
            STORE,
            "return ready;",
            "touched.removeIf(old -> clock.isDue(old) || !ready.isEmpty()); return ready;")
        .member(STORE, "private final List<Window> touched = new ArrayList<>();");
    slight("4.3", "fired panes stay in a set", "memory does not grow")
        .replace(STORE, "return ready;", "ready.removeIf(pane -> !fired.add(pane)); return ready;")
        .member(STORE, "private final Set<Pane<K, V, R>> fired = new HashSet<>();");
    slight("4.3", "fired windows stay in a set", "memory does not grow")
        .replace(STORE, "ready.addAll(", "if (fired.add(open.peek())) ready.addAll(")
        .member(STORE, "private final Set<Window> fired = new HashSet<>();");
    slight("4.3", "an expired window's empty map stays", "memory does not grow")
        .replace(STORE, "table.remove(due.poll())", "table.get(due.poll()).clear()");
    slight("4.3", "keys stay in an index", "memory does not grow")
        .replace(STORE, "return table.get(window)", "keys.add(key); return table.get(window)")
        .member(STORE, "private final Set<K> keys = new LinkedHashSet<>();");
    slight("4.3", "ends stay in an array", "memory does not grow")
        .replace(
            STORE,
            "due.add(open.poll());",
            "if (count == ends.length) ends = Arrays.copyOf(ends, 2 * count); ends[count++] = open.peek().end(); due.add(open.poll());")
        .member(STORE, "private long[] ends = new long[16]; private int count;");
    slight(
            "4.3",
            "expired panes are only hidden from all()",
            "memory does not grow",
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
    slight("4.3", "at most 1,000 windows are dropped on a watermark", "any number of windows")
        .replace(
            STORE, "while (!due.isEmpty()", "for (int n = 0; n < 1000; n++) if (!due.isEmpty()");
    slight("4.3", "at most 2,048 keys in a window", "a window may have any number of keys")
        .replace(
            STORE,
            "return table.get(window)",
            "return table.get(window).size() >= 2048 ? newPane(key, window) : table.get(window)");
    slight(
            "4.3",
            "at most 1,000 windows on a watermark",
            "one watermark may fire any number of windows")
        .replace(
            STORE, "while (!open.isEmpty()", "for (int n = 0; n < 1000; n++) if (!open.isEmpty()");
    slight(
            "4.3",
            "a call for each window that expires",
            "one watermark may fire any number of windows")
        .replace(
            STORE,
            "while (!due.isEmpty() && clock.hasExpired(due.peek())) table.remove(due.poll());",
            "if (!due.isEmpty() && clock.hasExpired(due.peek())) { table.remove(due.poll()); dropExpired(); }");
  }

  private void usersCode() {
    String add = "join(panes.paneFor(key, window), value);";
    String stops = "stops the run";
    slight("4.3", "a null value is skipped", "may be null")
        .replace(OPERATOR, add, "if (value != null) " + add);
    slight("4.3", "an event like the last is skipped", "random streams")
        .replace(
            OPERATOR,
            "boolean joined = false;",
            "if (value != null && value.equals(last)) return true; last = value; boolean joined = false;")
        .member(OPERATOR, "private V last;");
    slight("4.3", "the aggregator is static", "two jobs at once")
        .replace(
            STORE,
            "final Aggregator<? super V, ?, R> aggregator;",
            "static Aggregator aggregator;");
    slight("4.3", "the firing order is static", "two jobs at once")
        .replace(
            STORE,
            "final Comparator<Pane<K, V, R>> firingOrder;",
            "static Comparator firingOrder;");
    slight("4.3", "all jobs share the last pane", "two jobs at once")
        .replace(
            STORE,
            "if (!table.containsKey(window)) {",
            "if (!table.containsKey(window) && last != null && last.key().equals(key) && last.window().equals(window) && fresh) { fresh = false; return (Pane<K, V, R>) last; } if (!table.containsKey(window)) {")
        .replace(
            STORE,
            "absent -> newPane(key, window)",
            "absent -> { var made = newPane(key, window); last = made; fresh = true; return made; }")
        .replace(STORE, "ready.sort(firingOrder);", "ready.sort(firingOrder); fresh = false;")
        .replace(STORE, "return table.values()", "fresh = false; return table.values()")
        .member(STORE, "private static Pane<?, ?, ?> last; private static boolean fresh;");
    slight("4.3", "an exception from add is swallowed", stops)
        .replace(OPERATOR, add, "try { " + add + " } catch (StreamException e) { }");
    slight("4.3", "an exception at a firing is swallowed", stops)
        .replace(
            OPERATOR,
            "this::fireOnTime",
            "pane -> { try { fireOnTime(pane); } catch (StreamException e) { } }");
    slight("4.3", "an exception from the comparator is swallowed", stops)
        .replace(
            STORE,
            "ready.sort(firingOrder);",
            "try { ready.sort(firingOrder); } catch (RuntimeException e) { }");
    slight("4.3", "an exception loses its place", "names its pane")
        .replace(
            OPERATOR,
            add,
            "try { "
                + add
                + " } catch (StreamException e) { throw (RuntimeException) e.getCause(); }");
    slight("4.3", "the other panes fire before an exception goes on", "an exception stops the run")
        .replace(
            OPERATOR,
            "panes.newlyDue().forEach(this::fireOnTime);",
            "RuntimeException last = null; for (var pane : panes.newlyDue()) try { fireOnTime(pane); } catch (RuntimeException e) { last = e; } if (last != null) throw last;");
  }

  private static void keyedBy(String slot, Project project) {
    project
        .replace(STORE, "Map<K, Pane", "Map<Object, Pane")
        .replace(STORE, "computeIfAbsent(key,", "computeIfAbsent(" + slot + ",");
  }
}
