package ministream.grader.course;

/** Wrong solutions of 4.4. */
final class LatenessMistakes extends Mistakes {
  LatenessMistakes() {
    wrong("4.4", "the lateness is an int", "a lateness of weeks is exact")
        .replace("WindowClock", "end + allowedLateness", "end + (int) allowedLateness");
    wrong("4.4", "the sum is a double", "random streams agree with the oracle")
        .replace(
            "WindowClock",
            "hasReached(limit)",
            "hasReached((long) ((double) end + allowedLateness))");
    wrong(
            "4.4",
            "a negative sum is taken for an overflow",
            "that ends below zero expires like any other")
        .replace(
            "WindowClock", "end > Long.MAX_VALUE - allowedLateness", "end + allowedLateness < 0");
    wrong("4.4", "equal late events are reported once", "are each reported with their timestamp")
        .replace(
            "WindowOperator",
            "else sideOutput.late",
            "else if (reported.add(new Event<>(value, timestamp))) sideOutput.late")
        .member("WindowOperator", "private final Set<Event<V>> reported = new HashSet<>();");
    wrong("4.4", "end + lateness overflows", "must not overflow")
        .replace("WindowClock", "end > Long.MAX_VALUE - allowedLateness", "false");
    wrong("4.4", "the guard against overflow overflows", "ends below zero")
        .replace(
            "WindowClock",
            "end > Long.MAX_VALUE - allowedLateness",
            "Long.MAX_VALUE - end < allowedLateness");
    wrong("4.4", "a window lives one too long", "equals its end plus the lateness")
        .replace("WindowClock", "end + allowedLateness", "end + allowedLateness + 1");
    wrong("4.4", "a window never expires", "watermark equals its end plus the lateness")
        .replace("WindowClock", "eventTime.hasReached(limit)", "false");
    wrong("4.4", "the lateness is ignored", "lateness does not delay the on time result")
        .replace("WindowClock", "hasReached(limit)", "hasReached(end)");
    wrong("4.4", "the lateness counts from the start", "lateness does not delay the on time result")
        .replace("WindowClock", "end = window.end()", "end = window.start()");
    wrong("4.4", "expiry calls itself", "lateness does not delay the on time result")
        .replace("WindowClock", "eventTime.hasReached(limit)", "hasExpired(window)");
    wrong(
            "4.4",
            "the watermark less the lateness overflows",
            "less the lateness must not overflow either")
        .replace(
            "WindowClock",
            "eventTime.hasReached(limit)",
            "eventTime.hasReached(Long.MAX_VALUE) || eventTime.current().stream().anyMatch(time -> time - allowedLateness >= end)");
    wrong("4.4", "a straggler fires nothing", "its pane again at once with all its values")
        .replace("WindowOperator", "emitter.fire(pane, EmissionType.LATE);", "");
    wrong("4.4", "a straggler fires on time", "its pane again at once with all its values")
        .replace("WindowOperator", "EmissionType.LATE", "EmissionType.ON_TIME");
    wrong("4.4", "a straggler's pane is cleared", "every straggler does")
        .replace("WindowOperator", "EmissionType.LATE);", "EmissionType.LATE); pane.clear();");
    wrong("4.4", "stragglers' panes stay in a list", "is kept of stragglers or of the side output")
        .replace(
            "WindowOperator", "EmissionType.LATE);", "EmissionType.LATE); corrected.add(pane);")
        .member(
            "WindowOperator", "private final List<Pane<K, V, R>> corrected = new ArrayList<>();");
    wrong("4.4", "an event in a gap is late", "unassigned and never late")
        .replace("WindowOperator", "if (windows.isEmpty())", "if (false)");
    wrong("4.4", "late once for each window", "reported once")
        .replace(
            "WindowOperator",
            "else sideOutput.late",
            "else for (Window each : windows) sideOutput.late");
  }
}
