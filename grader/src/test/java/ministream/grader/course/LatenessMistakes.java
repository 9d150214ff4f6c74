package ministream.grader.course;

/** Wrong solutions of 4.4. */
final class LatenessMistakes extends Mistakes {
  private static final String OPERATOR = "WindowOperator";
  private static final String LATE = "sideOutput.late(value, timestamp);";

  LatenessMistakes() {
    slight("4.4", "the lateness is an int", "a lateness of weeks is exact")
        .replace("WindowClock", "end + allowedLateness", "end + (int) allowedLateness");
    slight("4.4", "the sum is a double", "random streams agree with the oracle")
        .replace(
            "WindowClock",
            "hasReached(limit)",
            "hasReached((long) ((double) end + allowedLateness))");
    slight(
            "4.4",
            "a negative sum is taken for an overflow",
            "that ends below zero expires like any other")
        .replace("WindowClock", "allowedLateness == Long.MAX_VALUE", "end + allowedLateness < 0");
    slight("4.4", "equal late events are reported once", "memory does not grow")
        .replace(
            OPERATOR,
            "else sideOutput.late",
            "else if (reported.add(new Event<>(value, timestamp))) sideOutput.late")
        .member(OPERATOR, "private final Set<Event<V>> reported = new HashSet<>();");
    slight("4.4", "end + lateness overflows", "largest lateness lasts until the end of time")
        .replace("WindowClock", "allowedLateness == Long.MAX_VALUE", "false");
    slight("4.4", "the guard against overflow overflows", "ends below zero")
        .replace(
            "WindowClock",
            "allowedLateness == Long.MAX_VALUE",
            "Long.MAX_VALUE - end < allowedLateness");
    slight("4.4", "a window lives one too long", "equals its end plus the lateness")
        .replace("WindowClock", "end + allowedLateness", "end + allowedLateness + 1");
    essential("4.4", "a window never expires", "once the lateness has run out")
        .replace("WindowClock", "eventTime.hasReached(limit)", "false");
    essential("4.4", "the lateness is ignored", "expires only after its lateness")
        .replace("WindowClock", "hasReached(limit)", "hasReached(end)");
    essential("4.4", "the lateness counts from the start", "expires only after its lateness")
        .replace("WindowClock", "end = window.end()", "end = window.start()");
    essential("4.4", "expiry calls itself", "expires only after its lateness")
        .replace("WindowClock", "eventTime.hasReached(limit)", "hasExpired(window)");
    slight(
            "4.4",
            "the watermark less the lateness overflows",
            "largest lateness lasts until the end of time")
        .replace(
            "WindowClock",
            "eventTime.hasReached(limit)",
            "eventTime.hasReached(Long.MAX_VALUE) || eventTime.current().stream().anyMatch(time -> time - allowedLateness >= end)");
    essential("4.4", "a straggler fires nothing", "its pane again at once with all its values")
        .replace(OPERATOR, "emitter.fire(pane, EmissionType.LATE);", "");
    slight("4.4", "a straggler fires on time", "firing is late and counts on")
        .replace(OPERATOR, "EmissionType.LATE", "EmissionType.ON_TIME");
    essential("4.4", "a straggler's pane is cleared", "its pane again at once with all its values")
        .replace(OPERATOR, "EmissionType.LATE);", "EmissionType.LATE); pane.clear();");
    slight("4.4", "stragglers' panes stay in a list", "memory does not grow")
        .replace(OPERATOR, "EmissionType.LATE);", "EmissionType.LATE); corrected.add(pane);")
        .member(OPERATOR, "private final List<Pane<K, V, R>> corrected = new ArrayList<>();");
    slight("4.4", "an event in a gap is late", "unassigned and never late")
        .replace(OPERATOR, "if (windows.isEmpty())", "if (false)");
    slight("4.4", "late once for each window", "reported once")
        .replace(
            OPERATOR, "else sideOutput.late", "else for (Window each : windows) sideOutput.late");
    essential("4.4", "late events are dropped", "goes to the side output")
        .replace(OPERATOR, "else " + LATE, "");
    slight("4.4", "a straggler's new pane does not fire", "a straggler that opens a pane")
        .replace(
            OPERATOR,
            "emitter.fire(pane, EmissionType.LATE)",
            "if (pane.totalEvents() > 1) emitter.fire(pane, EmissionType.LATE)");
    slight("4.4", "a late event gets its window's start", "each event's own timestamp")
        .replace(OPERATOR, LATE, "sideOutput.late(value, windows.get(0).start());");
    slight("4.4", "a late null is not reported", "may be null")
        .replace(OPERATOR, "else " + LATE, "else if (value != null) " + LATE);
    slight("4.4", "the allowed lateness is static", "two jobs at once")
        .replace("WindowClock", "final long allowedLateness;", "static long allowedLateness;");
    slight("4.4", "running jobs share a table of expiries", "two jobs at once")
        .replace(
            "WindowClock",
            "return eventTime.hasReached(limit);",
            "return eventTime.hasReached(LIMITS.computeIfAbsent(window, absent -> limit));")
        .replace(
            "WindowClock",
            "this.allowedLateness = allowedLateness;",
            "this.allowedLateness = allowedLateness; LIMITS.clear();")
        .member(
            "WindowClock", "private static final Map<Window, Long> LIMITS = new WeakHashMap<>();");
    swallowing(LATE, "RuntimeException", "an exception from the late callback is swallowed");
    swallowing(
        "sideOutput.unassigned(value, timestamp);",
        "NullPointerException",
        "one kind of exception from the unassigned callback is swallowed");
    swallowing(
        "emitter.fire(pane, EmissionType.LATE);",
        "StreamException",
        "an exception at a straggler's firing is swallowed");
    slight("4.4", "the late callback's exception gets another place", "names its event")
        .replace(
            "PaneOperator",
            "throw new StreamException(\"key \" + key + \", \" + place.get(), e);",
            "throw e;");
    slight("4.4", "each straggler is noted until its window expires", "memory does not grow")
        .replace(
            OPERATOR,
            "EmissionType.LATE);",
            "EmissionType.LATE); corrected.removeIf(clock::hasExpired); corrected.add(pane.window());")
        .member(OPERATOR, "private final List<Window> corrected = new ArrayList<>();");
  }

  private void swallowing(String statement, String kind, String name) {
    slight("4.4", name, "stops the run")
        .replace(OPERATOR, statement, "try { " + statement + " } catch (" + kind + " e) { }");
  }
}
