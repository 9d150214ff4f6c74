package ministream.grader.course;

import java.util.ArrayList;
import java.util.List;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.SecondSolution;

/** Plausible mistakes, each with the test that should name it. */
final class WrongSolutions {
  private final List<Mistake> all = new ArrayList<>();

  record Mistake(String exercise, String name, String caughtBy, Project project) {
    @Override
    public String toString() {
      return exercise + " " + name;
    }
  }

  static List<Mistake> all() {
    WrongSolutions catalogue = new WrongSolutions();
    catalogue.inStagesOneToThree();
    catalogue.inTheAssigners();
    catalogue.inTheOperator();
    catalogue.inTriggersAndModes();
    return catalogue.all;
  }

  private void inStagesOneToThree() {
    written(
        "1.1",
        "the source copies its input",
        "items are not read ahead",
        "LazySource",
        "Deque<T> copy = new ArrayDeque<>(); items.forEach(copy::add); return () -> { if (copy.isEmpty()) {"
            + " downstream.onEnd(); return false; } toElement.apply(copy.pop()).sendTo(downstream); return true; };");
    written(
        "1.2",
        "map loses the timestamp",
        "keeps the timestamp",
        "Transforms",
        "downstream.onEvent(function.apply(value), 0);");
    written(
        "1.3",
        "a branch gets no markers",
        "gets the markers",
        "BranchOperator",
        "branch.onEvent(value, timestamp); downstream.onEvent(value, timestamp);",
        "downstream.onMarker(marker);");
    written(
        "1.4",
        "the tick follows the event",
        "tick before each event",
        "PushSource",
        "deliver(chain -> chain.onEvent(value, timestampOf.applyAsLong(value))); if (timeSource.isPresent()) tick();");
    written(
        "2.1",
        "signed bytes",
        "a byte counts from zero",
        "StableHash",
        "int h = OFFSET_BASIS; for (byte b : bytes) h = (h ^ b) * PRIME; return h;");
    written(
        "2.2",
        "Math.abs of a hash",
        "math abs is no cure",
        "Router",
        "K key = keyOf.apply(value); workers.get(Math.abs(hash.applyAsInt(key)) % workers.size())"
            + ".onEvent(new Keyed<>(key, value), timestamp);");
    written(
        "2.3",
        "one result for all keys",
        "each key has its own result",
        "ReduceOperator",
        "private V sofar;",
        "sofar = sofar == null ? event.value() : reducer.apply(sofar, event.value());"
            + " downstream.onEvent(new Keyed<>(event.key(), sofar), timestamp);");
    written(
        "3.1",
        "the lowest long stands for no watermark",
        "no watermark is not the same",
        "EventTimeClock",
        "private long now = Long.MIN_VALUE;",
        "if (time <= now) return false; now = time; return true;",
        "return time <= now;",
        "return OptionalLong.of(now);");
    written(
        "3.2",
        "the subtraction wraps",
        "stops at the lowest long",
        "BoundedOutOfOrderness",
        "downstream.onEvent(value, timestamp); if (clock.advanceTo(timestamp - delay))"
            + " downstream.onMarker(new Watermark(timestamp - delay));");
    written(
        "3.3",
        "the watermark follows the end",
        "just before the end",
        "FinalWatermark",
        "downstream.onEnd(); downstream.onMarker(Watermark.END);");
    edited(
        "3.4",
        "the maximum of the inputs",
        "minimum of the inputs not the maximum",
        Project.reference()
            .replace("WatermarkMerger", "Math.min", "Math.max")
            .replace("WatermarkMerger", "Long.MAX_VALUE", "Long.MIN_VALUE"));
  }

  private void inTheAssigners() {
    tumbling(
        "% on a negative timestamp",
        "negative timestamp rounds down", "(timestamp - offset) % size");
    tumbling("the offset is forgotten", "an offset shifts", "Math.floorMod(timestamp, size)");
    tumbling(
        "the offset's subtraction overflows",
        "must not overflow",
        "Math.floorMod(timestamp - offset, size)");
    written(
        "4.1",
        "the bounds wrap round",
        "does not fit a long",
        "TumblingWindows",
        "long start = timestamp - Math.floorMod(Math.floorMod(timestamp, size) - Math.floorMod(offset, size), size);"
            + " return List.of(new Window(start, start + size));");
    second(
        "4.2",
        "a window holds its end",
        "ends at the timestamp",
        "SlidingWindows",
        "past < size",
        "past <= size");
    second(
        "4.2",
        "no window starts below zero",
        "may start before zero",
        "SlidingWindows",
        "past < size",
        "past < size && past <= timestamp");
    second(
        "4.2",
        "always size / slide windows",
        "does not divide",
        "SlidingWindows",
        "past < size",
        "found.size() < size / slide");
    second(
        "4.2",
        "a gap gets the window before it",
        "leaves gaps",
        "SlidingWindows",
        "past < size",
        "past < size || found.isEmpty()");
  }

  private void inTheOperator() {
    second(
        "4.3",
        "< for <= at a window's end",
        "watermark equals its end",
        "WindowClock",
        "window.end() <= eventTime",
        "window.end() < eventTime");
    second(
        "4.3",
        "firing in hash order",
        "not in hash or arrival order",
        "PaneStore",
        "ready.sort(firingOrder);",
        "ready.sort(Comparator.comparing(pane -> pane.key().toString().hashCode()));");
    second(
        "4.3",
        "firing by key first",
        "by start first",
        "PaneStore",
        "ready.sort(firingOrder);",
        "ready.sort((x, y) -> x.key().equals(y.key()) ? x.window().compareTo(y.window())"
            + " : firingOrder.compare(newPane(x.key(), x.window()), newPane(y.key(), x.window())));");
    edited(
        "4.3",
        "late because behind the watermark",
        "behind the watermark is not late",
        SecondSolution.project()
            .replace(
                "WindowOperator",
                "!addToPanes(key, value, windows)",
                "clock.isDue(new Window(timestamp, timestamp + 1)) || !addToPanes(key, value, windows)"));
    second(
        "4.3",
        "an expired sliding window is reopened",
        "is not reopened",
        "WindowOperator",
        "each -> !clock.hasExpired(each)",
        "each -> !windows.stream().allMatch(clock::hasExpired)");
    second(
        "4.3",
        "flushing at the end of input",
        "does not flush",
        "WindowOperator",
        "  int retainedPanes() {",
        "  @Override public void onEnd() { clock.advanceTo(Long.MAX_VALUE);"
            + " onWatermarkAdvanced(); downstream.onEnd(); }\n  int retainedPanes() {");
    second(
        "4.3",
        "windows are kept by start",
        "does not wait behind",
        "PaneStore",
        "pane.window().end()",
        "pane.window().start()");
    second(
        "4.3",
        "a pane is never dropped",
        "a pane is dropped",
        "WindowOperator",
        "panes.dropExpired();",
        "");
    second(
        "4.4",
        "end + lateness overflows",
        "must not overflow",
        "WindowClock",
        "if (limit < window.end()) limit = Long.MAX_VALUE;",
        "");
    second(
        "4.4",
        "the guard against overflow overflows",
        "ends below zero",
        "WindowClock",
        "limit < window.end()",
        "Long.MAX_VALUE - window.end() < allowedLateness");
    second(
        "4.4",
        "a window lives one too long",
        "equals its end plus the lateness",
        "WindowClock",
        "window.end() + allowedLateness;",
        "window.end() + allowedLateness + 1;");
    second(
        "4.4",
        "a pane is dropped as it fires",
        "with all its values",
        "PaneStore",
        "clock.hasExpired(toDrop",
        "clock.isDue(toDrop");
    second(
        "4.4",
        "a straggler's new pane fires on time too",
        "no on time firing",
        "PaneStore",
        "if (!clock.isDue(window)) toFire",
        "toFire");
    second(
        "4.4",
        "an event in a gap is late",
        "unassigned and never late",
        "WindowOperator",
        "windows.size() > 0",
        "windows.size() >= 0");
    second(
        "4.4",
        "late once for each window",
        "reported once",
        "WindowOperator",
        "sideOutput.late(value, timestamp);",
        "windows.forEach(each -> sideOutput.late(value, timestamp));");
  }

  private void inTriggersAndModes() {
    written(
        "4.5",
        "the count never resets",
        "since the last firing",
        "Triggers",
        "return pane.totalEvents() >= events;");
    written(
        "4.5",
        "the count must match exactly",
        "and needs both",
        "Triggers",
        "return pane.newEvents() == events;");
    edited(
        "4.5",
        "each event restarts the timer",
        "first event",
        Project.reference()
            .replace("EarlyFiring", "pane.totalEvents() == 1", "pane.totalEvents() >= 1"));
    written(
        "4.6",
        "an empty emission",
        "never empty",
        "Emitter",
        "emitResult(pane, type); pane.clear();");
    edited(
        "4.6",
        "a retraction has the new result",
        "repeats the old result",
        Project.reference()
            .replace(
                "Emitter",
                "retractionOf(previous)",
                "new WindowEmission<>(pane.key(), pane.window(), pane.result(), EmissionType.RETRACTION, previous.sequence(), false)"));
  }

  private void tumbling(String name, String caughtBy, String distance) {
    written(
        "4.1",
        name,
        caughtBy,
        "TumblingWindows",
        "return List.of(Window.around(timestamp, " + distance + ", size));");
  }

  private void written(
      String exercise, String name, String caughtBy, String className, String... bodies) {
    edited(exercise, name, caughtBy, Project.reference().write(exercise, className, bodies));
  }

  private void second(
      String exercise, String name, String caughtBy, String className, String right, String wrong) {
    edited(exercise, name, caughtBy, SecondSolution.project().replace(className, right, wrong));
  }

  private void edited(String exercise, String name, String caughtBy, Project project) {
    all.add(new Mistake(exercise, name, caughtBy, project));
  }
}
