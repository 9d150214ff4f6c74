package ministream.grader.course;

import ministream.grader.fixtures.Project;

/** Wrong solutions of 4.7. */
final class SessionMistakes extends Mistakes {
  private static final String STORE = "SessionStore";
  private static final String OPERATOR = "SessionOperator";

  SessionMistakes() {
    slight("4.7", "a claim that touches the next session stays apart", "exactly a gap apart")
        .replace(STORE, "start() <= window.end()", "start() < window.end()");
    essential("4.7", "a part stays among the open sessions", "become one session")
        .replace(STORE, "unfile(open, session);", "");
    slight("4.7", "a part stays among the due sessions", "memory does not grow")
        .replace(
            STORE,
            "unfile(due, session);",
            "if (clock.hasExpired(session.window())) unfile(due, session);");
    essential("4.7", "only one neighbour is merged", "between two sessions")
        .replace(STORE, "window.end()).toList()", "window.end()).limit(1).toList()");
    slight("4.7", "a key's empty map is kept", "memory does not grow")
        .replace(STORE, "byKey.remove(session.key());", ";");
    slight("4.7", "ends are compared in an int", "far apart")
        .replace(STORE, "open = new TreeMap<>()", "open = new TreeMap<>((a, b) -> (int) (a - b))");
    slight("4.7", "keys that sort as equal share their sessions", "only equals tells apart")
        .replace(
            STORE,
            "byKey = new HashMap<>()",
            "byKey = new TreeMap<>(Comparator.comparing(Object::toString))");
    slight(
            "4.7",
            "sessions with one end are one in a sorted set",
            "same bounds",
            Project.reference())
        .replace(STORE, "added++", "0L");
    slight("4.7", "the claim is judged before the merge", "too old to stand alone")
        .replace(OPERATOR, "hasExpired(span)", "hasExpired(claim)");
    slight("4.7", "every event makes a new pane", "changes no bound")
        .replace(OPERATOR, "parts.size() == 1 &&", "parts.size() < 0 &&");
    slight("4.7", "a merge restarts the timer", "earliest timer")
        .replace(OPERATOR, "restartTimer(timer)", "restartTimer(processingClock.now())");
    slight("4.7", "a part goes on waiting for its trigger", "in place of its parts")
        .replace(OPERATOR, "waiting.remove(gone);", "");
    slight("4.7", "only an early firing restarts the timer", "on time firing restarts")
        .replace(
            OPERATOR,
            "pane.restartTimer(processingClock",
            "if (type == EmissionType.EARLY) pane.restartTimer(processingClock");
    essential("4.7", "the parts' emissions are not retracted", "retracts those of its parts")
        .replace(OPERATOR, ") retract(pane, old);", ") {}");
    slight("4.7", "a tick fires every candidate", "asks a user's trigger")
        .replace(
            OPERATOR, "picked.removeIf(pane -> !pane.satisfies(trigger, processingClock));", "");
    slight("4.7", "a tick fires in the order of the deadlines", "one tick fires by start")
        .replace(OPERATOR, "picked.sort(firingOrder);", "");
    essential("4.7", "sessions never merge", "become one session")
        .replace(
            OPERATOR,
            "sessions.touching(key, claim)",
            "sessions.touching(key, claim).stream().filter(old -> old.window().end() == claim.end()).toList()");
    essential("4.7", "an event joins its key's last session", "starts a new session")
        .replace(STORE, "tailMap(window.start(), true)", "tailMap(Long.MIN_VALUE, true)");
    essential("4.7", "sessions are never dropped", "expired are dropped")
        .replace(OPERATOR, "sessions.dropExpired();", "");
    slight("4.7", "the new event's value comes first", "and then the new one")
        .replace(OPERATOR, "pane.add(value);", "")
        .replace(OPERATOR, "pane = parts.get(0);", "(pane = parts.get(0)).add(value);")
        .replace(
            OPERATOR, "pane.restartTimer(timer);", "pane.restartTimer(timer); pane.add(value);");
    slight("4.7", "an event inside a session moves its end", "does not shorten it")
        .replace(
            OPERATOR,
            "end = Math.max(end, part.window().end());",
            "if (claim.start() < part.window().start()) end = Math.max(end, part.window().end());");
    slight("4.7", "a straggler fires on time", "a straggler fires its due session")
        .replace(OPERATOR, "EmissionType.LATE", "EmissionType.ON_TIME");
    slight("4.7", "parts are absorbed without moveInto", "final results leave out")
        .replace(OPERATOR, "moveInto(pane, gone);", "pane.absorb(gone);");
    slight("4.7", "a silent firing restarts the timer", "its timer runs on")
        .replace(
            OPERATOR, "if (mode == StateMode.DISCARDING && pane.newEvents() == 0) return;", "");
    slight("4.7", "at most two parts are retracted", "random streams")
        .replace(
            OPERATOR,
            ": pane.takeInherited())",
            ": pane.takeInherited().stream().limit(2).toList())");
    slight("4.7", "a null value is skipped", "may be null")
        .replace(OPERATOR, "pane.add(value);", "if (value != null) pane.add(value);");
    slight("4.7", "running jobs share their sessions by key", "two jobs at once")
        .replace(STORE, "this.clock = clock;", "this.clock = clock; BY_KEY.clear();")
        .replace(STORE, "byKey = new HashMap<>()", "byKey = (Map) BY_KEY")
        .member(STORE, "private static final Map<Object, Object> BY_KEY = new HashMap<>();");
    slight("4.7", "the trigger is static", "two jobs at once")
        .replace(OPERATOR, "final Trigger trigger;", "static Trigger trigger;");
    slight("4.7", "the mode is static", "two jobs at once")
        .replace(OPERATOR, "final StateMode mode;", "static StateMode mode;");
    slight("4.7", "at most 1,000 ends on a watermark", "any number of sessions")
        .replace(
            STORE, "while (!open.isEmpty()", "for (int n = 0; n < 1000; n++) if (!open.isEmpty()");
    slight("4.7", "only a key's latest sessions are searched", "any number of sessions")
        .replace(
            STORE,
            ".takeWhile(",
            ".filter(pane -> byKey.get(key).tailMap(pane.window().end()).size() < 500).takeWhile(");
    slight("4.7", "an event like the last is skipped", "random streams")
        .replace(
            OPERATOR,
            "pane.add(value);",
            "if (value != last || value == null) pane.add(last = value);")
        .member(OPERATOR, "private V last;");
    swallowing("moveInto(pane, gone);", "an exception from merge is swallowed");
    swallowing("retract(pane, old);", "an exception at a part's retraction is swallowed");
    swallowing(
        "picked.forEach(pane -> fire(pane, EmissionType.EARLY));",
        "an exception at a tick is swallowed");
    slight("4.7", "parts are kept until the watermark passes them", "memory does not grow")
        .replace(STORE, "unfile(open, session);", "unfile(open, session); parts.add(session);")
        .replace(
            STORE,
            "return ready;",
            "parts.removeIf(part -> clock.isDue(part.window())); return ready;")
        .member(STORE, "private final List<Pane<K, V, R>> parts = new ArrayList<>();");
    slight("4.7", "sessions expire only when one fires", "memory does not grow")
        .replace(
            OPERATOR,
            "fire(pane, EmissionType.ON_TIME); sessions.dropExpired();",
            "{ fire(pane, EmissionType.ON_TIME); fired = true; } if (fired) sessions.dropExpired(); fired = false;")
        .member(OPERATOR, "private boolean fired;");
  }

  private void swallowing(String statement, String name) {
    slight("4.7", name, "stops the run")
        .replace(OPERATOR, statement, "try { " + statement + " } catch (StreamException e) { }");
  }
}
