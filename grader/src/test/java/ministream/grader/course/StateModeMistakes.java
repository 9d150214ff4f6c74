package ministream.grader.course;

/** Wrong solutions of 4.6. */
final class StateModeMistakes extends Mistakes {
  private static final String EMITTER = "Emitter";
  private static final String RETRACT = "pane.remembered().ifPresent";
  private static final String EMIT = "pane.remember(emitResult(pane, type));";

  StateModeMistakes() {
    slight("4.6", "last emissions stay in a map", "memory does not grow")
        .replace(EMITTER, "pane.remembered()", "Optional.ofNullable(last.get(pane))")
        .replace(EMITTER, "pane.remember(", "last.put(pane, ")
        .member(
            EMITTER,
            "private final Map<Pane<K, V, R>, WindowEmission<K, R>> last = new HashMap<>();");
    slight(
            "4.6",
            "a result that has not changed is not sent again",
            "the result is the same or looks like nothing")
        .replace(
            EMITTER,
            "pane.remembered().ifPresent",
            "if (pane.newEvents() > 0 && pane.remembered().filter(old -> old.result().equals(pane.result())).isPresent()) return; pane.remembered().ifPresent");
    slight("4.6", "an empty emission", "never empty")
        .replace(EMITTER, "pane.newEvents() > 0", "true");
    essential("4.6", "a retraction has the new result", "repeats the pane's last result")
        .replace(EMITTER, "old.result()", "pane.result()");
    slight("4.6", "a retraction's number is a byte", "a pane may fire any number of times")
        .replace(EMITTER, "old.sequence()", "(byte) old.sequence()");
    slight(
            "4.6",
            "an empty list is taken for no events",
            "the result is the same or looks like nothing")
        .replace(
            EMITTER,
            "pane.newEvents() > 0",
            "pane.newEvents() > 0 && !List.of().equals(pane.result())");
    slight("4.6", "last emissions leave a map only when final", "memory does not grow")
        .replace(EMITTER, "pane.remembered()", "Optional.ofNullable(last.remove(pane))")
        .replace(
            EMITTER,
            "pane.remember(emitResult(pane, type));",
            "var sent = emitResult(pane, type); if (!sent.isFinal()) last.put(pane, sent);")
        .member(
            EMITTER,
            "private final Map<Pane<K, V, R>, WindowEmission<K, R>> last = new HashMap<>();");
    essential("4.6", "a discarding pane keeps its values", "only what is new")
        .replace(EMITTER, "pane.clear();", "");
    essential("4.6", "nothing is remembered to retract", "repeats the pane's last result")
        .replace(EMITTER, EMIT, "emitResult(pane, type);");
    slight("4.6", "the retraction follows the new result", "a retraction comes first")
        .replace(EMITTER, EMIT, "")
        .replace(EMITTER, RETRACT, "var before = pane.remembered(); " + EMIT + " before.ifPresent");
    slight("4.6", "a retraction is final once its window has expired", "never final")
        .replace(
            EMITTER, "old.sequence(), false", "old.sequence(), clock.hasExpired(old.window())");
    slight("4.6", "a retracting pane with nothing new is silent", "even with nothing new")
        .replace(EMITTER, RETRACT, "if (pane.newEvents() == 0) return; " + RETRACT);
    slight("4.6", "a retraction has the window's end as its timestamp", "has the timestamp")
        .replace(EMITTER, "old -> send(pane, new", "old -> atEnd(new")
        .member(
            EMITTER,
            "private void atEnd(WindowEmission<K, R> old) { downstream.onEvent(old, old.window().end()); }");
    slight("4.6", "a null result is not retracted", "may be null")
        .replace(
            EMITTER, RETRACT, "pane.remembered().filter(old -> old.result() != null).ifPresent");
    slight("4.6", "the mode is static", "two jobs at once")
        .replace(EMITTER, "final StateMode mode;", "static StateMode mode;");
    slight("4.6", "running jobs share their last emissions", "two jobs at once")
        .replace(EMITTER, "this.mode = mode;", "this.mode = mode; LAST.clear();")
        .replace(
            EMITTER,
            "pane.remembered()",
            "pane.remembered().map(own -> (WindowEmission<K, R>) LAST.getOrDefault(own.pane(), own))")
        .replace(
            EMITTER,
            EMIT,
            EMIT
                + " if (LAST.size() > 50) LAST.clear(); LAST.put(pane.remembered().get().pane(), pane.remembered().get());")
        .member(EMITTER, "private static final Map<Object, Object> LAST = new HashMap<>();");
    slight("4.6", "an exception at a retraction is swallowed", "stops the run")
        .replace(EMITTER, RETRACT, "try { " + RETRACT)
        .replace(EMITTER, EMIT, "} catch (StreamException e) { } " + EMIT);
    slight("4.6", "an exception from clearing is swallowed", "stops the run")
        .replace(EMITTER, "pane.clear();", "try { pane.clear(); } catch (StreamException e) { }");
    slight("4.6", "a pane's emissions are listed until it is due", "memory does not grow")
        .replace(
            EMITTER,
            EMIT,
            EMIT + " if (type == EmissionType.EARLY) log.add(pane.remembered()); else log.clear();")
        .member(EMITTER, "private final List<Object> log = new ArrayList<>();");
  }
}
