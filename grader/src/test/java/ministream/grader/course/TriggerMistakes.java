package ministream.grader.course;

import ministream.grader.fixtures.Project;

/** Wrong solutions of 4.5 and 4.6. */
final class TriggerMistakes extends Mistakes {
  private static final String EARLY = "EarlyFiring";

  TriggerMistakes() {
    // The reference asks at a tick only once the right deadline has come, which must hide nothing.
    wrong(
            "4.5",
            "with deadlines, the interval is one short",
            "from the panes first event",
            Project.reference())
        .replace("Triggers", ">= interval", ">= interval - 1");
    wrong(
            "4.5",
            "with deadlines, the interval is an int",
            "an interval of weeks is exact",
            Project.reference())
        .replace("Triggers", ">= interval", ">= (int) interval");
    wrong(
            "4.5",
            "with deadlines, a due pane is not forgotten",
            "a due pane is no longer",
            Project.reference())
        .replace("EarlyFiring", "4.5\n    waiting.remove(pane);", "4.5");
    wrong("4.5", "the interval is an int", "an interval of weeks is exact")
        .replace("Triggers", ">= interval", ">= (int) interval");
    wrong(
            "4.5",
            "panes with new events are in a sorted set",
            "tick fires every key that equals tells apart")
        .replace(
            EARLY,
            "fresh = new HashSet<>()",
            "fresh = new TreeSet<>((one, other) -> this.order().compare(one, other))")
        .member(EARLY, "private Comparator<Pane<K, V, R>> order() { return firingOrder; }");
    wrong(
            "4.5",
            "panes whose timer has started stay in a set",
            "is kept of a pane that has fallen due")
        .replace(EARLY, "pane.totalEvents() == 1", "started.add(pane)")
        .member(EARLY, "private final Set<Pane<K, V, R>> started = new HashSet<>();");
    wrong("4.5", "the count never resets", "since the last firing")
        .replace("Triggers", "newEvents() >= events", "totalEvents() >= events");
    wrong("4.5", "the count must match exactly", "and needs both")
        .replace("Triggers", ">= events", "== events");
    wrong("4.5", "the count is an int", "an interval of weeks is exact")
        .replace("Triggers", ">= events", ">= (int) events");
    wrong("4.5", "each event restarts the timer", "first event")
        .replace(EARLY, "pane.totalEvents() == 1", "true");
    wrong("4.5", "a timer of 0 stands for none", "random streams agree with the oracle")
        .replace(EARLY, "pane.totalEvents() == 1", "pane.timerStart() == 0");
    wrong(
            "4.5",
            "a pane is listed once for each event",
            "interval counts from the panes first event")
        .replace(
            EARLY,
            "Set<Pane<K, V, R>> fresh = new HashSet<>()",
            "List<Pane<K, V, R>> fresh = new ArrayList<>()");
    wrong("4.5", "a due pane is emptied but kept", "is kept of a pane that has fallen due")
        .replace(EARLY, "fresh.stream()", "fresh.stream().filter(pane -> pane.newEvents() > 0)")
        .replace(
            EARLY,
            "fresh.remove(pane);",
            "fresh.add(pane); if (pane.newEvents() > 0) gone.add(pane);")
        .replace(
            EARLY,
            ".filter(this::triggerHolds)",
            ".filter(pane -> !gone.contains(pane) && triggerHolds(pane))")
        .member(EARLY, "private final Set<Pane<K, V, R>> gone = new HashSet<>();");

    wrong("4.6", "last emissions stay in a map", "nothing is kept of a pane that has expired")
        .replace("Emitter", "pane.remembered()", "Optional.ofNullable(last.get(pane))")
        .replace("Emitter", "pane.remember(", "last.put(pane, ")
        .member(
            "Emitter",
            "private final Map<Pane<K, V, R>, WindowEmission<K, R>> last = new HashMap<>();");
    wrong(
            "4.6",
            "a result that has not changed is not sent again",
            "the result is the same or looks like nothing")
        .replace(
            "Emitter",
            "pane.remembered().ifPresent",
            "if (pane.newEvents() > 0 && pane.remembered().filter(old -> old.result().equals(pane.result())).isPresent()) return; pane.remembered().ifPresent");
    wrong("4.6", "an empty emission", "never empty")
        .replace("Emitter", "pane.newEvents() > 0", "true");
    wrong("4.6", "a retraction has the new result", "repeats the old result")
        .replace("Emitter", "old.result()", "pane.result()");
    wrong("4.6", "a retraction's number is a byte", "a pane may fire any number of times")
        .replace("Emitter", "old.sequence()", "(byte) old.sequence()");
    wrong(
            "4.6",
            "an empty list is taken for no events",
            "the result is the same or looks like nothing")
        .replace(
            "Emitter",
            "pane.newEvents() > 0",
            "pane.newEvents() > 0 && !List.of().equals(pane.result())");
    wrong(
            "4.6",
            "last emissions leave a map only when final",
            "nothing is kept of a pane that has expired")
        .replace("Emitter", "pane.remembered()", "Optional.ofNullable(last.remove(pane))")
        .replace(
            "Emitter",
            "pane.remember(emitResult(pane, type));",
            "var sent = emitResult(pane, type); if (!sent.isFinal()) last.put(pane, sent);")
        .member(
            "Emitter",
            "private final Map<Pane<K, V, R>, WindowEmission<K, R>> last = new HashMap<>();");
  }
}
