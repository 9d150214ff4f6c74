package ministream.grader.course;

import ministream.grader.fixtures.Project;

/** Wrong solutions of 4.8. */
final class SliceMistakes extends Mistakes {
  private static final String GRID = "SliceGrid";
  private static final String OPERATOR = "SlicedOperator";
  private static final String INTO_SLICE =
      "if (!clock.isDue(last)) in(slices, grid.slice(timestamp), key).addAll(one);";

  SliceMistakes() {
    slight("4.8", "time is cut only where windows start", "does not divide")
        .replace(GRID, "cut = size % slide", "cut = 0");
    slight("4.8", "the offset is forgotten", "follow the offset")
        .replace(GRID, "time - offset", "time");
    slight("4.8", "the cut is an int", "slices of weeks are exact")
        .replace(GRID, "cut = size % slide", "cut = (int) (size % slide)");
    essential("4.8", "each timestamp is a slice", "not with the events")
        .replace(OPERATOR, "grid.slice(timestamp)", "new Window(timestamp, timestamp + 1)");
    essential(
            "4.8",
            "each timestamp is a slice, and is merged cheaply",
            "share one accumulator",
            Project.reference())
        .replace(
            GRID,
            "long cut = size % slide;",
            "if (size > slide) return new Window(time, time + 1); long cut = size % slide;");
    essential("4.8", "a slice is dropped with its first window", "values of all its slices")
        .replace(
            OPERATOR, "slice.start() < open.firstKey().start()", "slice.start() < window.end()");
    essential("4.8", "slices are never dropped", "slices are dropped")
        .replace(
            OPERATOR,
            "removeIf(slice -> open.isEmpty() || slice.start() < open.firstKey().start())",
            "size()");
    slight("4.8", "keys fire in arrival order", "then by key")
        .replace(OPERATOR, "new HashSet<>()", "new LinkedHashSet<>()")
        .replace(OPERATOR, ".sorted(plan.keyOrder())", "");
    slight("4.8", "keys that sort as equal are one", "only equals tells apart")
        .replace(OPERATOR, "new HashSet<>()", "new TreeSet<>(plan.keyOrder())");
    slight("4.8", "late once the oldest window has expired", "behind the watermark")
        .replace(OPERATOR, "clock.hasExpired(last)", "clock.hasExpired(windows.get(0))");
    slight("4.8", "a due pane is not kept for stragglers", "with all their values")
        .replace(OPERATOR, "pane = in(due, window, key);", "pane = newPane(key, window);");
    slight("4.8", "a straggler is added to each due window", "straggler is added once")
        .replace(OPERATOR, "in(due, window, key).addAll(one)", "in(due, window, key).add(value)");
    essential("4.8", "there are no slices", "added once however many")
        .replace(OPERATOR, "one.add(value);", "")
        .replace(OPERATOR, INTO_SLICE, "")
        .replace(
            OPERATOR,
            "if (!clock.isDue(window)) open",
            "if (!clock.hasExpired(window)) in(due, window, key).add(value); if (!clock.isDue(window)) open");
    essential("4.8", "each event is merged into all its windows", "not with the events")
        .replace(OPERATOR, INTO_SLICE, "")
        .replace(
            OPERATOR,
            "if (!clock.isDue(window)) open",
            "if (!clock.isDue(window)) in(due, window, key).addAll(one); if (!clock.isDue(window)) open");
    essential("4.8", "a window takes the slices of all keys", "each key has its own slices")
        .replace(OPERATOR, "pane.addAll(byKey.get(key))", "byKey.values().forEach(pane::addAll)");
    slight("4.8", "an event in a gap is late", "in a gap is unassigned")
        .replace(OPERATOR, "{ divert(sideOutput::unassigned", "{ divert(sideOutput::late");
    slight("4.8", "a watermark fires panes as late", "a result is on time")
        .replace(OPERATOR, "pane, EmissionType.ON_TIME", "pane, EmissionType.LATE");
    slight("4.8", "a slice takes nothing once a window of it is due", "behind the watermark")
        .replace(OPERATOR, "!clock.isDue(last)", "!clock.isDue(windows.get(0))");
    slight("4.8", "due panes are not listed", "what is left at the end")
        .replace(
            OPERATOR,
            "due.forEach((window, byKey) -> byKey.keySet().forEach(key -> ids.add(new PaneId<>(key, window))));",
            "");
    slight("4.8", "a watermark gives up at a long silence", "skipped not visited")
        .replace(
            OPERATOR,
            "emitter.fire(pane, EmissionType.ON_TIME);",
            "if (window.start() - at < 1L << 40) emitter.fire(pane, EmissionType.ON_TIME);")
        .replace(
            OPERATOR,
            "while (!open.isEmpty() &&",
            "long at = open.isEmpty() ? 0 : open.firstKey().start(); while (!open.isEmpty() &&");
    slight("4.8", "a null value is skipped", "may be null")
        .replace(OPERATOR, "one.add(value);", "if (value != null) one.add(value);");
    slight("4.8", "all jobs share the last slice", "two jobs at once")
        .replace(OPERATOR, "this.grid = grid;", "this.grid = grid; recent = null;")
        .replace(
            OPERATOR,
            "grid.slice(timestamp)",
            "recent != null && recent.start() <= timestamp && timestamp < recent.end() ? recent : (recent = grid.slice(timestamp))")
        .member(OPERATOR, "private static Window recent;");
    slight("4.8", "the grid is static", "two jobs at once")
        .replace(OPERATOR, "final SliceGrid grid;", "static SliceGrid grid;");
    slight("4.8", "an event is merged into its expired windows", "no merge for each of its windows")
        .replace(
            OPERATOR,
            "for (Window window : windows) {",
            "for (Window window : windows) { if (clock.hasExpired(window)) newPane(key, window).addAll(one);");
    slight("4.8", "a slice is dropped one watermark late", "memory does not grow")
        .replace(
            OPERATOR,
            "due.keySet().removeIf(clock::hasExpired);",
            "due.keySet().removeIf(clock::hasExpired); dropped = before;")
        .replace(
            OPERATOR,
            "while (!open.isEmpty() &&",
            "Object before = new TreeMap<>(slices); while (!open.isEmpty() &&")
        .member(OPERATOR, "private Object dropped;");
    slight("4.8", "at most 1,000 keys in a window", "any number of panes")
        .replace(OPERATOR, ".sorted(plan.keyOrder())", ".sorted(plan.keyOrder()).limit(1000)");
    slight("4.8", "an event like the last is skipped", "random streams")
        .replace(
            OPERATOR,
            "one.add(value);",
            "if (value != seen || value == null) one.add(seen = value);")
        .member(OPERATOR, "private V seen;");
    swallowing("one.add(value);", "an exception from add is swallowed");
    swallowing(
        "emitter.fire(in(due, window, key), EmissionType.LATE);",
        "an exception at a late firing is swallowed");
    swallowing(
        "divert(sideOutput::unassigned, key, value, timestamp);",
        "an exception from the unassigned callback is swallowed");
    slight("4.8", "what a watermark fires is held until the next one", "memory does not grow")
        .replace(OPERATOR, "while (!open.isEmpty() &&", "sent.clear(); while (!open.isEmpty() &&")
        .replace(
            OPERATOR,
            "emitter.fire(pane, EmissionType.ON_TIME);",
            "emitter.fire(pane, EmissionType.ON_TIME); sent.add(pane);")
        .member(OPERATOR, "private final List<Pane<K, V, R>> sent = new ArrayList<>();");
    slight("4.8", "keys stay in an index", "memory does not grow")
        .replace(OPERATOR, "one.add(value);", "one.add(value); keys.add(key);")
        .member(OPERATOR, "private final Set<K> keys = new HashSet<>();");
    slight("4.8", "a key is noted under its window at each event", "memory does not grow")
        .replace(OPERATOR, "Set<K>> open", "List<K>> open")
        .replace(OPERATOR, "new HashSet<>()", "new ArrayList<>()")
        .replace(
            OPERATOR, "open.remove(window).stream()", "open.remove(window).stream().distinct()")
        .replace(OPERATOR, "keys.forEach(", "keys.stream().distinct().forEach(");
  }

  private void swallowing(String statement, String name) {
    slight("4.8", name, "stops the run")
        .replace(OPERATOR, statement, "try { " + statement + " } catch (StreamException e) { }");
  }
}
