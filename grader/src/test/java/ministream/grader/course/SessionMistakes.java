package ministream.grader.course;

import ministream.grader.fixtures.Project;

/** Wrong solutions of 4.7. */
final class SessionMistakes extends Mistakes {
  private static final String STORE = "SessionStore";
  private static final String OPERATOR = "SessionOperator";

  SessionMistakes() {
    wrong("4.7", "a claim that touches the next session stays apart", "exactly a gap apart")
        .replace(STORE, "start() <= window.end()", "start() < window.end()");
    wrong("4.7", "a part stays among the open sessions", "does not fire at its old end")
        .replace(STORE, "unfile(open, session);", "");
    wrong("4.7", "a part stays among the due sessions", "random streams")
        .replace(
            STORE,
            "unfile(due, session);",
            "if (clock.hasExpired(session.window())) unfile(due, session);");
    wrong("4.7", "only one neighbour is merged", "between two sessions")
        .replace(STORE, "window.end()).toList()", "window.end()).limit(1).toList()");
    wrong("4.7", "a key's empty map is kept", "kept of a key")
        .replace(STORE, "byKey.remove(session.key());", ";");
    wrong("4.7", "ends are ordered by their difference", "both limits of long")
        .replace(
            STORE, "open = new TreeMap<>()", "open = new TreeMap<>((a, b) -> Long.signum(a - b))");
    wrong("4.7", "keys that sort as equal share their sessions", "only equals tells apart")
        .replace(
            STORE,
            "byKey = new HashMap<>()",
            "byKey = new TreeMap<>(Comparator.comparing(Object::toString))");
    wrong(
            "4.7",
            "sessions with one end are one in a sorted set",
            "same bounds",
            Project.reference())
        .replace(STORE, "added++", "0L");
    wrong("4.7", "the claim is judged before the merge", "too old to stand alone")
        .replace(OPERATOR, "hasExpired(span)", "hasExpired(claim)");
    wrong("4.7", "every event makes a new pane", "changes no bound")
        .replace(OPERATOR, "parts.size() == 1 &&", "parts.size() < 0 &&");
    wrong("4.7", "a merge restarts the timer", "earliest timer")
        .replace(OPERATOR, "restartTimer(timer)", "restartTimer(processingClock.now())");
    wrong("4.7", "a part goes on waiting for its trigger", "earliest timer")
        .replace(OPERATOR, "waiting.remove(gone);", "");
    wrong("4.7", "only an early firing restarts the timer", "on time firing restarts")
        .replace(
            OPERATOR,
            "pane.restartTimer(processingClock",
            "if (type == EmissionType.EARLY) pane.restartTimer(processingClock");
    wrong("4.7", "the parts' emissions are not retracted", "retracts those of its parts")
        .replace(OPERATOR, ") retract(pane, old);", ") {}");
    wrong("4.7", "a tick fires every candidate", "asks a users trigger")
        .replace(
            OPERATOR, "picked.removeIf(pane -> !pane.satisfies(trigger, processingClock));", "");
    wrong("4.7", "a tick fires in the order of the deadlines", "one tick fires by start")
        .replace(OPERATOR, "picked.sort(firingOrder);", "");
  }
}
