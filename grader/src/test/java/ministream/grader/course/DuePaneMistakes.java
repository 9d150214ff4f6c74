package ministream.grader.course;

import ministream.grader.fixtures.StoreDesigns;

/** Wrong solutions of 4.3 that only allowed lateness shows. */
final class DuePaneMistakes extends Mistakes {
  private static final String STORE = "PaneStore";
  private static final String BY_END = "Comparator.comparingLong(Window::end)";

  DuePaneMistakes() {
    slight("4.3", "a due pane is newly due at every watermark", "a pane fires on time only once")
        .replace(
            STORE,
            "while (!open.isEmpty()",
            "due.forEach(old -> ready.addAll(table.get(old).values())); while (!open.isEmpty()");
    slight("4.3", "a pane fires when it expires", "a pane fires on time only once")
        .replace(STORE, "clock.isDue(open.peek())", "clock.hasExpired(open.peek())");
    slight("4.3", "a pane is dropped as it fires", "kept until its window has expired")
        .replace(STORE, "clock.hasExpired(due.peek())", "clock.isDue(due.peek())");
    slight("4.3", "a due window takes no events", "joins its pane until the window has expired")
        .replace("WindowOperator", "clock.hasExpired(window)", "clock.isDue(window)");
    slight(
            "4.3",
            "a straggler's new pane fires on time too",
            "its window fell due never fires on time")
        .replace(STORE, "(clock.isDue(window) ? due : open).add", "open.add");
    slight("4.3", "a straggler's new window is never dropped", "every due pane is dropped")
        .replace(
            STORE, "(clock.isDue(window) ? due : open).add", "if (!clock.isDue(window)) open.add");
    slight(
            "4.3",
            "due windows are dropped in the order that they came",
            "every due pane is dropped")
        .replace(STORE, "due = new PriorityQueue<>(" + BY_END + ")", "due = new ArrayDeque<>()");
    slight(
            "4.3",
            "a straggler's new window stays in a set",
            "nothing of a due window that has expired")
        .replace(
            STORE,
            "if (!table.containsKey(window)) {",
            "if (!table.containsKey(window)) { if (clock.isDue(window)) bornDue.add(window);")
        .member(STORE, "private final Set<Window> bornDue = new HashSet<>();");
    slight(
            "4.3",
            "a straggler's new key replaces its window's panes",
            "joins its pane until the window has expired",
            StoreDesigns.sorted())
        .replace(
            STORE,
            "return last = (clock",
            "if (due.containsKey(window) && !due.get(window).containsKey(key)) due.remove(window); return last = (clock");
    slight(
            "4.3",
            "due windows are told apart by their ends",
            "share an end are both kept",
            StoreDesigns.sorted())
        .replace(STORE, "due = new TreeMap<>(BY_END)", "due = new TreeMap<>(" + BY_END + ")");
    slight(
            "4.3",
            "due windows expire by their starts",
            "does not wait to expire behind a long one",
            StoreDesigns.sorted())
        .replace(STORE, "due = new TreeMap<>(BY_END)", "due = new TreeMap<>()");
    slight("4.3", "a straggler joins a key that prints alike", "keep each pane apart")
        .replace(
            STORE,
            "return table.get(window)",
            "if (clock.isDue(window)) for (var old : table.get(window).values()) if (old.key().toString().equals(key.toString())) return old; return table.get(window)");
    slight("4.3", "at most 1,000 windows are due", "any number of windows may be due")
        .replace(
            STORE,
            "clock.hasExpired(due.peek())",
            "(due.size() > 1000 || clock.hasExpired(due.peek()))");
    slight("4.3", "a straggler gets a new pane", "joins its pane until the window has expired")
        .replace(
            STORE,
            "return table.get(window)",
            "if (clock.isDue(window)) table.get(window).remove(key); return table.get(window)");
  }
}
