package ministream.window;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import ministream.source.Receiver;

/**
 * The operator behind {@link SessionWindows}. A pane's window never changes, so a session whose
 * bounds change is a new pane, which takes over from its parts.
 */
final class SessionOperator<K, V, R> extends PaneOperator<K, V, R>
    implements RestorableOperator<K, V, R> {
  private final Trigger trigger;
  private final StateMode mode;
  private final ProcessingClock processingClock = new ProcessingClock();
  private final SessionStore<K, V, R> sessions;
  private final Consumer<PaneId<K>> mergedAway;
  private final Claims<K, V, R> claims;

  /** The sessions that have new events and are not yet due. */
  private final WaitingPanes<K, V, R> waiting = new WaitingPanes<>();

  // >>> exercise 4.7 members
  /** The claim, stretched over the sessions that it touches. */
  private Window spanOf(Window claim, List<Pane<K, V, R>> parts) {
    return parts.isEmpty()
        ? claim
        : new Window(
            Math.min(claim.start(), parts.get(0).window().start()),
            Math.max(claim.end(), parts.get(parts.size() - 1).window().end()));
  }

  private Pane<K, V, R> merge(K key, Window window, List<Pane<K, V, R>> parts) {
    Pane<K, V, R> session = newPane(key, window);
    long timerStart = processingClock.now();
    for (Pane<K, V, R> part : parts) {
      sessions.remove(part);
      waiting.remove(part);
      moveInto(session, part);
      timerStart = Math.min(timerStart, part.timerStart());
    }
    session.restartTimer(timerStart);
    sessions.add(session);
    return session;
  }

  private void fire(Pane<K, V, R> session, EmissionType type) {
    waiting.remove(session);
    if (mode == StateMode.DISCARDING && session.newEvents() == 0) {
      return; // Nothing goes out, so the timer runs on.
    }
    // On time and late too: an event may yet open the session again.
    session.restartTimer(processingClock.now());
    session.takeInherited().forEach(old -> retract(session, old));
    emitter.fire(session, type);
  }

  // <<< exercise 4.7

  SessionOperator(
      WindowPlan<K, V, R> plan,
      SideOutput<V> sideOutput,
      Consumer<PaneId<K>> mergedAway,
      Receiver<WindowEmission<K, R>> downstream) {
    super(plan, sideOutput, downstream);
    this.trigger = plan.configuration().trigger();
    this.mode = plan.configuration().stateMode();
    this.sessions = new SessionStore<>(clock, firingOrder);
    this.mergedAway = mergedAway;
    Consumer<Pane<K, V, R>> remove = sessions::remove;
    this.claims =
        new Claims<>(
            plan.assigner(),
            sessions::touching,
            remove.andThen(waiting::remove),
            this::addPane,
            this::moveInto);
  }

  @Override
  public void onEvent(V value, long timestamp) {
    K key = plan.keyed().keyOf(value);
    Window claim = claims.of(key, value, timestamp);
    if (!addToSession(key, value, claim)) {
      reportEvent(key, () -> "windows " + List.of(claim), () -> sideOutput.late(value, timestamp));
    }
  }

  /**
   * Takes an event that claims this window, and sends whatever that causes.
   *
   * @return whether it joined a session; if not, it is late
   */
  private boolean addToSession(K key, V value, Window claim) {
    // >>> exercise 4.7
    List<Pane<K, V, R>> parts = sessions.touching(key, claim);
    Window window = spanOf(claim, parts);
    if (clock.hasExpired(window)) {
      return false;
    }
    boolean sameBounds = parts.size() == 1 && parts.get(0).window().equals(window);
    Pane<K, V, R> session = sameBounds ? parts.get(0) : merge(key, window, parts);
    session.add(value);
    if (clock.isDue(window)) {
      fire(session, EmissionType.LATE);
    } else if (session.satisfies(trigger, processingClock)) {
      fire(session, EmissionType.EARLY);
    } else {
      awaitTrigger(session);
    }
    return true;
    // <<< exercise 4.7
  }

  /** Event time has moved. */
  @Override
  void onWatermarkAdvanced() {
    // >>> exercise 4.7
    sessions.newlyDue().forEach(session -> fire(session, EmissionType.ON_TIME));
    sessions.dropExpired();
    // <<< exercise 4.7
  }

  @Override
  void onTick(long now) {
    processingClock.advanceTo(now);
    onTick();
  }

  /** A tick has come, and the processing clock has it already. */
  private void onTick() {
    // >>> exercise 4.7
    waiting.candidates(trigger, processingClock).stream()
        .filter(session -> session.satisfies(trigger, processingClock))
        .sorted(firingOrder)
        .forEachOrdered(session -> fire(session, EmissionType.EARLY));
    // <<< exercise 4.7
  }

  private Pane<K, V, R> newPane(K key, Window window) {
    return new Pane<>(key, window, plan.aggregator());
  }

  /** Has the session {@link Pane#absorb} a part, which {@code finalResults()} then leaves out. */
  private void moveInto(Pane<K, V, R> session, Pane<K, V, R> part) {
    session.absorb(part);
    if (part.newEvents() < part.totalEvents()) {
      mergedAway.accept(part.id());
    }
  }

  /**
   * Withdraws an emission of one of the session's parts, under that part's window and timestamp.
   */
  private void retract(Pane<K, V, R> session, WindowEmission<K, R> old) {
    emitter.send(
        session,
        new WindowEmission<>(
            old.key(), old.window(), old.result(), EmissionType.RETRACTION, old.sequence(), false));
  }

  /** Adds the session to {@link #waiting}, unless the trigger is the one that never fires early. */
  @Override
  public void awaitTrigger(Pane<K, V, R> session) {
    if (plan.configuration().hasTrigger()) {
      waiting.add(session);
    }
  }

  @Override
  public Pane<K, V, R> addPane(K key, Window window) {
    Pane<K, V, R> session = newPane(key, window);
    sessions.add(session);
    return session;
  }

  @Override
  public List<Pane<K, V, R>> allPanes() {
    return sessions.all();
  }

  @Override
  Stream<PaneId<K>> keptPanes() {
    return sessions.all().stream().map(Pane::id);
  }
}
