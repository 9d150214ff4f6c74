package ministream.grader.explore.quiz;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import ministream.grader.course.Track;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.TriggerRule;
import ministream.window.StateMode;
import ministream.window.Window;

/** A kind of question: the small scenarios that it is asked about, and how an answer is worded. */
enum Topic {
  WINDOWS("", "Which windows hold this event?"),
  FIRING("", "No more input follows. What fires, and in what order?"),
  LATE("", "Which events are late?"),
  LAST_RESULT("", "What is the last result of the pane %s?"),
  MODES(Track.TRIGGERS, "What does the pane %s emit?"),
  TRIGGERS(Track.TRIGGERS, "What does the pane %s emit?"),
  SESSIONS("sessions", "Which sessions are there in the end?");

  private final String track;
  private final String question;

  Topic(String track, String question) {
    this.track = track;
    this.question = question;
  }

  /** Those of the tracks come first, so that a short quiz has them too. */
  static List<Topic> with(Set<String> tracks) {
    return Stream.of(values())
        .filter(topic -> topic.track.isEmpty() || tracks.contains(topic.track))
        .sorted(Comparator.comparing(topic -> topic.track.isEmpty()))
        .toList();
  }

  Scenario scenario(Random random) {
    ShortStream stream = new ShortStream(random);
    return switch (this) {
      case WINDOWS -> stream.oneEvent();
      case FIRING -> stream.eventsAndAWatermark();
      case LATE, LAST_RESULT -> stream.stragglers();
      case MODES -> stream.onePaneInAnyMode();
      case TRIGGERS -> stream.onePaneWithTicks();
      case SESSIONS -> stream.sessions();
    };
  }

  /** The job, the input and the question, on a line each. */
  List<String> lines(Scenario scenario) {
    Job job = scenario.job();
    boolean early = !job.trigger().equals(TriggerRule.NONE);
    Object settings =
        this == WINDOWS || this == SESSIONS
            ? job.layout()
            : job + (early && job.mode() == StateMode.ACCUMULATING ? ", accumulating" : "");
    Stream<Step> input = scenario.input().stream().limit(this == WINDOWS ? 1 : Long.MAX_VALUE);
    return List.of(
        "Job: " + settings,
        "Input: " + listed(input),
        question.replace("%s", "a " + firstWindow(scenario)));
  }

  /** What someone answers who expects this outcome. */
  String answer(Scenario scenario, Outcome outcome) {
    Stream<Emitted> fired = outcome.fired().stream();
    return listed(
        switch (this) {
          case WINDOWS -> fired.map(Topic::windowOf);
          case FIRING -> fired.map(one -> paneOf(one) + " = " + one.values());
          case LATE -> outcome.late().stream().map(late -> eventAt(scenario, late.at()));
          case LAST_RESULT -> {
            String pane = "a " + firstWindow(scenario);
            yield fired.filter(one -> paneOf(one).equals(pane)).reduce((one, next) -> next).stream()
                .map(Emitted::values);
          }
          case MODES, TRIGGERS -> fired.map(one -> one.type() + " " + one.values());
          case SESSIONS -> fired.map(Topic::paneOf);
        });
  }

  private static Window firstWindow(Scenario scenario) {
    long time = ShortStream.eventsOf(scenario).findFirst().orElseThrow().timestamp();
    return scenario.job().layout().windowsHolding(time).get(0);
  }

  private static String eventAt(Scenario scenario, int at) {
    Arrival event = (Arrival) scenario.input().get(at);
    return event.key() + "@" + event.timestamp();
  }

  static String paneOf(Emitted emitted) {
    return emitted.key() + " " + windowOf(emitted);
  }

  private static String windowOf(Emitted emitted) {
    return "[" + emitted.start() + "," + emitted.end() + ")";
  }

  private static String listed(Stream<?> items) {
    String text = items.map(String::valueOf).collect(joining("; "));
    return text.isEmpty() ? "none" : text;
  }
}
