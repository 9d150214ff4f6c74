package ministream.grader.explore.quiz;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import ministream.grader.course.Track;
import ministream.grader.explore.timeline.Wording;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.window.Window;

/** A kind of question: what it asks, about which scenarios, and how an answer is worded. */
enum Topic {
  WINDOWS(Scenarios::windows, "Which windows hold this event?"),
  SHARED_PANE(Scenarios::sharedPane, "Which result holds the value 1?"),
  ORDER(Scenarios::order, "No more input follows. Which results go out, and in what order?"),
  FIRED_WINDOWS(Scenarios::firedWindows, "No more input follows. Which windows have fired?"),
  LATE_EVENTS(Scenarios::lateEvents, "Which events are late?"),
  FIRST_RESULT(Scenarios::firstResult, "What is the first result of the pane a %s?"),
  LAST_RESULTS(Scenarios::lastResults, "What is each key's last result in the window %s?"),
  TYPES(Scenarios::types, "What does the pane a %s emit?"),
  JOINED_WINDOWS(Scenarios::joinedWindows, "Which windows does the event join?"),
  PENDING_KEYS(Scenarios::pendingKeys, "Which keys have a pending pane after this input?"),
  STRAGGLERS(Scenarios::stragglers, "Which events make a pane fire as soon as they arrive?"),
  COUNT(Scenarios::count, "What does the pane a %s emit?"),
  EVERY(Scenarios::every, "What does the pane a %s emit?"),
  RESET(Scenarios::reset, "Which types of result does the pane a %s emit?"),
  COMBINED(Scenarios::combined, "What does the pane a %s emit?"),
  SESSION_VALUES(Scenarios::sessionValues, "Which values share a session in the end?"),
  FIRED_SESSIONS(Scenarios::firedSessions, "Which values are in the sessions that have fired?"),
  SESSION_BOUNDS(Scenarios::sessionBounds, "Which session holds the value 1 in the end?");

  @SuppressWarnings("ImmutableEnumChecker") // Each is a static method, which has no state.
  final Function<Sketch, Scenario> scenario;

  private final String question;

  Topic(Function<Sketch, Scenario> scenario, String question) {
    this.scenario = scenario;
    this.question = question;
  }

  /** The track that teaches the topic, or "" for the core. */
  String track() {
    return switch (this) {
      case COUNT, EVERY, RESET, COMBINED -> Track.TRIGGERS;
      case SESSION_VALUES, FIRED_SESSIONS, SESSION_BOUNDS -> "sessions";
      default -> "";
    };
  }

  /** A question that names a window names that of the first event. */
  String question(Scenario asked) {
    return question.contains("%s") ? question.formatted(name(firstWindow(asked))) : question;
  }

  /** What someone answers who expects this outcome. */
  String answer(Scenario asked, Outcome outcome) {
    Stream<Emitted> all = outcome.fired().stream();
    Stream<Emitted> withOne =
        outcome.fired().stream().filter(one -> one.values().contains(Literal.of(1)));
    Stream<Emitted> inWindow =
        outcome.fired().stream().filter(one -> windowOf(one).equals(firstWindow(asked)));
    Stream<Window> pending = outcome.pending().stream().map(it -> new Window(it.start(), it.end()));
    return listed(
        switch (this) {
          case WINDOWS, JOINED_WINDOWS ->
              Stream.concat(all.map(Topic::windowOf), pending).map(Topic::name);
          case SHARED_PANE -> withOne.map(Emitted::values);
          case ORDER -> all.map(Emitted::values);
          case FIRED_WINDOWS -> all.map(one -> name(windowOf(one)));
          case LATE_EVENTS -> outcome.late().stream().map(late -> "value " + late.value());
          case FIRST_RESULT -> inWindow.limit(1).map(Emitted::values);
          case LAST_RESULTS ->
              inWindow
                  .collect(toMap(Emitted::key, one -> one, (one, next) -> next, TreeMap::new))
                  .values()
                  .stream()
                  .map(one -> one.key() + " = " + one.values());
          case PENDING_KEYS -> outcome.pending().stream().map(Outcome.Waiting::key).sorted();
          case STRAGGLERS ->
              events(all.map(one -> asked.input().get(one.at()))).map(it -> "value " + it.value());
          case TYPES, COUNT, EVERY, COMBINED ->
              all.filter(one -> one.key().equals(Literal.of("a")))
                  .map(one -> one.type() + " " + one.values());
          case RESET -> all.map(Emitted::type);
          case SESSION_VALUES, FIRED_SESSIONS ->
              all.map(one -> one.values().stream().sorted().toList()).map(List::toString).sorted();
          case SESSION_BOUNDS ->
              withOne.reduce((one, next) -> next).map(one -> name(windowOf(one))).stream();
        });
  }

  private static Stream<Arrival> events(Stream<Step> steps) {
    return steps.filter(Arrival.class::isInstance).map(Arrival.class::cast);
  }

  private static Window firstWindow(Scenario asked) {
    long time = events(asked.input().stream()).findFirst().orElseThrow().timestamp();
    return asked.job().layout().windowsHolding(time).get(0);
  }

  private static Window windowOf(Emitted emitted) {
    return new Window(emitted.start(), emitted.end());
  }

  private static String name(Window window) {
    return new Wording().window(window.start(), window.end());
  }

  static String listed(Stream<?> items) {
    String text = items.map(String::valueOf).collect(joining("; "));
    return text.isEmpty() ? "none" : text;
  }
}
