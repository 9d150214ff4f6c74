package ministream.tests.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import ministream.source.Element;
import ministream.source.Receiver;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule;
import ministream.window.Aggregators;
import ministream.window.EmissionType;
import ministream.window.WindowEmission;
import ministream.window.Windows;

/**
 * One story in which there is a lot of one thing, for code that has a limit of its own. Panes wait
 * for a tick, fall due, get stragglers and expire. The emissions are only counted. Each count grows
 * in a straight line, so the oracle works it out for crowds of one and of two.
 */
enum Crowd {
  KEYS("events with a key each"),
  REPEATS("equal events"),
  WINDOWS("events of one key, 20 apart"),
  BRIDGES("events of one key, 10 apart; the second lot lies between the first"),
  OVERLAP("windows for one event"),
  SLICES("events of one key, 1 apart");

  private static final int USUAL = 1100;
  private static final int APART = 20;

  private final String words;

  Crowd(String words) {
    this.words = words;
  }

  /** Each number below the size comes once, in no order. */
  static int scrambled(int index, int size) {
    return index * 7919 % size;
  }

  /**
   * Fails unless the counts are right.
   *
   * @param like gives the mode, windows of at most 10, and whether there is lateness or a trigger
   */
  void check(Job like) {
    check(like, USUAL);
  }

  void check(Job like, int size) {
    Job job = jobOf(like, size);
    List<List<Step>> story = storyOf(job, size);
    List<Counts> ofOne = expected(jobOf(like, 1), 1);
    List<Counts> ofTwo = expected(jobOf(like, 2), 2);
    Counts sent = new Counts();
    Receiver<Integer> head = open(job, sent);
    Script<Row> script =
        Script.ofCalls(job + "; " + size + " " + words, row -> play(row.steps(), head, sent));
    for (int row = 0; row < story.size(); row++) {
      script.on(new Row(story.get(row)), ofOne.get(row).text(ofTwo.get(row), size));
    }
    script.check("No rule has a limit: not on keys, windows, events or firings.");
  }

  private record Row(List<Step> steps) {
    @Override
    public String toString() {
      return steps.get(0) instanceof Arrival ? "the events" : steps.get(0).toString();
    }
  }

  private Job jobOf(Job like, int size) {
    Layout layout =
        this == OVERLAP || this == SLICES ? like.layout().resized(size, 1, 0) : like.layout();
    TriggerRule trigger = this == REPEATS ? new TriggerRule.AfterCount(size) : like.trigger();
    return new Job(
        layout,
        like.allowedLateness() == 0 ? 0 : 2L * APART * (size + 1),
        like.mode(),
        like.trigger().equals(TriggerRule.NONE) ? TriggerRule.NONE : trigger);
  }

  private List<List<Step>> storyOf(Job job, int size) {
    long due = APART * (size + 1L);
    List<Step> events = eventsOf(size, 0);
    List<List<Step>> story = new ArrayList<>(List.of(events));
    if (!job.trigger().equals(TriggerRule.NONE)) {
      story.add(0, List.of(new TickAt(0)));
      story.add(List.of(new TickAt(10)));
      story.add(eventsOf(size, this == BRIDGES ? 5 : 0));
    }
    story.add(List.of(new WatermarkAt(due)));
    if (job.allowedLateness() > 0) {
      story.addAll(List.of(events, List.of(new WatermarkAt(due + job.allowedLateness())), events));
    }
    return story;
  }

  private List<Step> eventsOf(int size, long start) {
    long step = this == WINDOWS ? APART : this == BRIDGES ? 10 : this == SLICES ? 1 : 0;
    Literal any = Literal.of(0);
    List<Step> events = new ArrayList<>();
    for (int at = 0; at < (this == OVERLAP ? 1 : size); at++) {
      int number = scrambled(at, size);
      events.add(new Arrival(this == KEYS ? Literal.of(number) : any, start + number * step, any));
    }
    return events;
  }

  private List<Counts> expected(Job job, int size) {
    List<Step> input = new ArrayList<>();
    List<Counts> ofRows = new ArrayList<>();
    List<Counts> ofSteps = new ArrayList<>();
    for (List<Step> row : storyOf(job, size)) {
      ofRows.add(new Counts());
      for (Step step : row) {
        input.add(step);
        ofSteps.add(ofRows.get(ofRows.size() - 1));
      }
    }
    Outcome outcome = BatchOracle.run(new Scenario("crowd", job, input));
    for (Emitted sent : outcome.fired()) {
      ofSteps.get(sent.at()).add(sent.type(), sent.values().size(), sent.sequence());
    }
    for (Outcome.Diverted event : outcome.late()) {
      ofSteps.get(event.at()).late++;
    }
    return ofRows;
  }

  private static Receiver<Integer> open(Job job, Counts sent) {
    var configuration =
        job.<Integer>configuration().onLateEvent((key, timestamp) -> sent.late++).build();
    return Streams.<Integer, WindowEmission<Integer, Long>>open(
        keys ->
            keys.apply(Windows.keyBy(key -> key))
                .window(job.layout().assignerForOperatorTests())
                .emissions(Aggregators.count(), configuration),
        Streams.showing(sent::add));
  }

  private static String play(List<Step> steps, Receiver<Integer> head, Counts sent) {
    sent.figures.clear();
    sent.late = 0;
    for (Step step : steps) {
      sent.last = null;
      if (step instanceof Arrival event) {
        head.onEvent(Integer.valueOf(event.key().text()), event.timestamp());
      } else if (EngineRun.elementOf(step) instanceof Element.Marked<Arrival> marked) {
        head.onMarker(marked.marker());
      }
    }
    return sent.text(sent, 1) + (sent.outOfOrder ? ", out of order" : "");
  }

  /** What one row of the story has caused. */
  private static final class Counts {
    /** For each type: how many, the least and the largest result, and the highest number. */
    private final Map<EmissionType, long[]> figures = new TreeMap<>();

    private long late;
    private WindowEmission<Integer, Long> last;
    private boolean outOfOrder;

    void add(WindowEmission<Integer, Long> sent) {
      add(sent.type(), sent.result(), sent.sequence());
      if (sent.type() != EmissionType.RETRACTION) {
        int order = last == null ? 1 : sent.window().compareTo(last.window());
        outOfOrder |= order < 0 || (order == 0 && sent.key() < last.key());
        last = sent;
      }
    }

    void add(EmissionType type, long result, long sequence) {
      long[] of = figures.computeIfAbsent(type, first -> new long[] {0, Long.MAX_VALUE, 0, 0});
      of[0]++;
      of[1] = Math.min(of[1], result);
      of[2] = Math.max(of[2], result);
      of[3] = Math.max(of[3], sequence);
    }

    /** The counts for a crowd of this size, if these are for one and the others are for two. */
    String text(Counts ofTwo, int size) {
      StringJoiner text = new StringJoiner("; ").setEmptyValue("nothing");
      for (EmissionType type : figures.keySet()) {
        long[] of = figures.get(type).clone();
        for (int at = 0; at < of.length; at++) {
          of[at] += (size - 1) * (ofTwo.figures.get(type)[at] - of[at]);
        }
        text.add(of[0] + " " + type + " of " + of[1] + " to " + of[2] + " events, up to #" + of[3]);
      }
      if (late > 0) {
        text.add((late + (size - 1) * (ofTwo.late - late)) + " late");
      }
      return text.toString();
    }
  }
}
