package ministream.grader.course;

import ministream.grader.fixtures.Project;

/** Wrong solutions of 4.8. */
final class SliceMistakes extends Mistakes {
  private static final String GRID = "SliceGrid";
  private static final String OPERATOR = "SlicedOperator";

  SliceMistakes() {
    wrong("4.8", "time is cut only where windows start", "does not divide")
        .replace(GRID, "cut = size % slide", "cut = 0");
    wrong("4.8", "the offset is forgotten", "follow the offset")
        .replace(GRID, "Math.floorMod(offset, slide)", "0");
    wrong("4.8", "the cut is an int", "as long as a long allows")
        .replace(GRID, "cut = size % slide", "cut = (int) (size % slide)");
    wrong("4.8", "each timestamp is a slice", "not with the events")
        .replace(OPERATOR, "grid.slice(timestamp)", "new Window(timestamp, timestamp + 1)");
    wrong("4.8", "a slice is dropped with its first window", "values of all its slices")
        .replace(
            OPERATOR, "slice.start() < open.firstKey().start()", "slice.start() < window.end()");
    wrong("4.8", "slices are never dropped", "nothing is kept")
        .replace(
            OPERATOR,
            "removeIf(slice -> open.isEmpty() || slice.start() < open.firstKey().start())",
            "size()");
    wrong("4.8", "keys fire in arrival order", "then by key")
        .replace(OPERATOR, "new HashSet<>()", "new LinkedHashSet<>()")
        .replace(OPERATOR, ".sorted(plan.keyOrder())", "");
    wrong("4.8", "keys that sort as equal are one", "only equals tells apart")
        .replace(OPERATOR, "new HashSet<>()", "new TreeSet<>(plan.keyOrder())");
    wrong("4.8", "late once the oldest window has expired", "behind the watermark")
        .replace(OPERATOR, "clock.hasExpired(last)", "clock.hasExpired(windows.get(0))");
    wrong("4.8", "a due pane is not kept for stragglers", "with all their values")
        .replace(OPERATOR, "pane = in(due, window, key);", "pane = newPane(key, window);");
    wrong("4.8", "a straggler is added to each due window", "straggler is added once")
        .replace(OPERATOR, "in(due, window, key).addAll(one)", "in(due, window, key).add(value)");
    wrong("4.8", "a skipped window fires later", "behind the watermark", Project.reference())
        .replace(OPERATOR, "firedUpTo = watermark;", "");
  }
}
