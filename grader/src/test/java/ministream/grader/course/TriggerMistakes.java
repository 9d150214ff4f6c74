package ministream.grader.course;

import ministream.grader.fixtures.Project;

/** Wrong solutions of 4.5. */
final class TriggerMistakes extends Mistakes {
  private static final String EARLY = "EarlyFiring";

  TriggerMistakes() {
    // The reference asks at a tick only once the right deadline has come, which must hide nothing.
    slight(
            "4.5",
            "with deadlines, the interval is one short",
            "at exactly its length",
            Project.reference())
        .replace("Triggers", ">= interval", ">= interval - 1");
    slight(
            "4.5",
            "with deadlines, the interval is an int",
            "a large count and an interval of weeks",
            Project.reference())
        .replace("Triggers", ">= interval", ">= (int) interval");
    slight(
            "4.5",
            "with deadlines, a due pane is not forgotten",
            "a due pane is no longer",
            Project.reference())
        .replace("EarlyFiring", "4.5\n    waiting.remove(pane);", "4.5");
    slight("4.5", "the interval is an int", "a large count and an interval of weeks")
        .replace("Triggers", ">= interval", ">= (int) interval");
    slight(
            "4.5",
            "panes with new events are in a sorted set",
            "tick fires every key that equals tells apart")
        .replace(
            EARLY,
            "fresh = new HashSet<>()",
            "fresh = new TreeSet<>((one, other) -> this.order().compare(one, other))")
        .member(EARLY, "private Comparator<Pane<K, V, R>> order() { return firingOrder; }");
    slight("4.5", "panes whose timer has started stay in a set", "memory does not grow")
        .replace(EARLY, "pane.totalEvents() == 1", "started.add(pane)")
        .member(EARLY, "private final Set<Pane<K, V, R>> started = new HashSet<>();");
    essential("4.5", "the count never resets", "since its last firing")
        .replace("Triggers", "newEvents() >= events", "totalEvents() >= events");
    slight("4.5", "the count must match exactly", "above its number")
        .replace("Triggers", ">= events", "== events");
    slight("4.5", "the count is an int", "a large count and an interval of weeks")
        .replace("Triggers", ">= events", ">= (int) events");
    essential("4.5", "each event restarts the timer", "first event")
        .replace(EARLY, "pane.totalEvents() == 1", "true");
    slight("4.5", "a timer of 0 stands for none", "random streams agree with the oracle")
        .replace(EARLY, "pane.totalEvents() == 1", "pane.timerStart() == 0");
    essential("4.5", "a pane is listed once for each event", "fires a pane once")
        .replace(
            EARLY,
            "Set<Pane<K, V, R>> fresh = new HashSet<>()",
            "List<Pane<K, V, R>> fresh = new ArrayList<>()");
    slight("4.5", "a due pane is emptied but kept", "memory does not grow")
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
    essential("4.5", "a tick fires nothing", "a tick fires a pane")
        .replace(EARLY, "picked.forEach(this::fireEarly);", "");
    essential("4.5", "a firing leaves the timer", "counts from that firing")
        .replace(EARLY, "fired.restartTimer(clock.now());", "");
    slight("4.5", "> for >= in a count", "at exactly its number")
        .replace("Triggers", ">= events", "> events");
    slight("4.5", "> for >= in an interval", "at exactly its length")
        .replace("Triggers", ">= interval", "> interval");
    slight("4.5", "an early firing is on time", "takes none away")
        .replace(EARLY, "EmissionType.EARLY", "EmissionType.ON_TIME");
    slight("4.5", "a pane that has fired goes on waiting", "a quiet pane waits")
        .replace(EARLY, "fresh.remove(fired);", "");
    slight("4.5", "a tick fires in arrival order", "by start and key")
        .replace(EARLY, "new HashSet<>()", "new LinkedHashSet<>()")
        .replace(EARLY, "picked.sort(firingOrder);", "");
    slight("4.5", "or needs both", "or needs either").replace("Triggers", "||", "&&");
    slight("4.5", "and needs either", "and needs both").replace("Triggers", "&&", "||");
    slight("4.5", "the trigger is not asked at a first event", "a user's trigger sees")
        .replace(
            EARLY, "if (triggerHolds(pane))", "if (pane.totalEvents() > 1 && triggerHolds(pane))");
    slight("4.5", "at most 1,000 panes on a tick", "any number of panes")
        .replace(EARLY, "picked.forEach(", "picked.stream().limit(1000).forEach(");
    slight("4.5", "a null result does not fire early", "may be null")
        .replace(EARLY, "emitter.fire(fired", "if (fired.result() != null) emitter.fire(fired");
    slight("4.5", "the trigger is static", "two jobs at once")
        .replace(EARLY, "private Trigger trigger;", "static Trigger trigger;");
    slight("4.5", "the clock is static", "two jobs at once")
        .replace(
            EARLY,
            "final ProcessingClock clock = new ProcessingClock();",
            "static ProcessingClock clock; { clock = new ProcessingClock(); }");
    slight("4.5", "running jobs share their timers", "two jobs at once")
        .replace(EARLY, "this.trigger = trigger;", "this.trigger = trigger; TIMERS.clear();")
        .replace(
            EARLY,
            "fired.restartTimer(clock.now());",
            "TIMERS.put(fired.key(), clock.now()); fired.restartTimer(clock.now());")
        .replace(
            EARLY,
            "return pane.satisfies",
            "pane.restartTimer(TIMERS.getOrDefault(pane.key(), pane.timerStart())); return pane.satisfies")
        .member(EARLY, "private static final Map<Object, Long> TIMERS = new WeakHashMap<>();");
    slight("4.5", "or swallows an exception from its first part", "stops the run")
        .replace(
            "Triggers",
            "return first.shouldFire(pane) ||",
            "try { if (first.shouldFire(pane)) return true; } catch (RuntimeException e) { } return");
    slight("4.5", "a tick swallows an exception from a firing", "stops the run")
        .replace(
            EARLY,
            "picked.forEach(this::fireEarly);",
            "try { picked.forEach(this::fireEarly); } catch (StreamException e) { }");
    slight("4.5", "a trigger's exception loses its place", "names its pane")
        .replace(
            EARLY,
            "if (triggerHolds(pane)) fireEarly(pane);",
            "try { if (triggerHolds(pane)) fireEarly(pane); } catch (StreamException e) { throw (RuntimeException) e.getCause(); }");
    slight("4.5", "a pane's firings are listed until it is due", "memory does not grow")
        .replace(EARLY, "fresh.remove(fired);", "fresh.remove(fired); log.add(fired);")
        .replace(EARLY, "fresh.remove(pane);", "fresh.remove(pane); log.removeIf(pane::equals);")
        .member(EARLY, "private final List<Pane<K, V, R>> log = new ArrayList<>();");
    slight("4.5", "due panes are forgotten at the next tick", "memory does not grow")
        .replace(EARLY, "fresh.remove(pane);", "gone.add(pane);")
        .replace(
            EARLY,
            "List<Pane<K, V, R>> picked =",
            "fresh.removeAll(gone); gone.clear(); List<Pane<K, V, R>> picked =")
        .member(EARLY, "private final Set<Pane<K, V, R>> gone = new HashSet<>();");
    slight("4.5", "a tick does not ask a user's trigger inside or", "with a user's code")
        .replace(
            EARLY,
            "List<Pane<K, V, R>> picked =",
            "if (trigger instanceof Triggers.Or or && or.second().getClass().isSynthetic()) return; List<Pane<K, V, R>> picked =");
  }
}
