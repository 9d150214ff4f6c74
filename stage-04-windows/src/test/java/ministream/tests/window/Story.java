package ministream.tests.window;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ministream.tests.kit.Oracle;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.window.WatchedRun.Part;
import ministream.window.StateMode;
import ministream.window.Window;

/**
 * A test written as a story: event, event, watermark, and what that gives. The events get the
 * values 1, 2, 3 and so on, and a pane's result is the list of its values. An {@link Aspect} counts
 * only if the story names it.
 */
public final class Story {
  private Job job;
  private Variation variation = Variation.NONE;
  private final Set<Aspect> aspects = EnumSet.noneOf(Aspect.class);
  private final List<Step> input = new ArrayList<>();
  private final List<List<String>> outputs = new ArrayList<>();
  private List<String> leftOver = List.of();
  private int events;

  public Story(Layout layout) {
    this.job = Job.of(layout, 0);
  }

  public static Story tumbling(long size) {
    return new Story(Layout.tumbling(size, 0));
  }

  static Story sliding(long size, long slide) {
    return new Story(Layout.sliding(size, slide, 0));
  }

  /** A user's assigner, which lists those of these windows that hold the timestamp. */
  static Story inWindows(Window first, Window... others) {
    Story story = new Story(UsersChoice.only(first));
    story.variation = new UsersChoice(false, Stream.of(others).map(UsersChoice::only).toList());
    return story;
  }

  /** Each key is the name of one of the kit's odd keys. */
  Story withOddKeys() {
    variation = UsersChoice.ODD_KEYS;
    return this;
  }

  public Story lateness(long allowed) {
    job = new Job(job.layout(), allowed, job.mode(), job.trigger());
    return this;
  }

  public Story trigger(TriggerRule rule) {
    job = job.with(rule);
    return this;
  }

  Story mode(StateMode mode) {
    job = job.with(mode);
    return this;
  }

  Story minding(Aspect... more) {
    aspects.addAll(List.of(more));
    return this;
  }

  public Story event(String key, long timestamp) {
    return add(new Arrival(Literal.of(key), timestamp, Literal.of(++events)));
  }

  Story event(long key, long timestamp) {
    return add(new Arrival(Literal.of(key), timestamp, Literal.of(++events)));
  }

  public Story watermark(long time) {
    return add(new WatermarkAt(time));
  }

  public Story endOfTime() {
    return watermark(Long.MAX_VALUE);
  }

  public Story tick(long now) {
    return add(new TickAt(now));
  }

  /** What the element before causes. Without this it must cause nothing. */
  public Story gives(String... caused) {
    outputs.set(outputs.size() - 1, List.of(caused));
    return this;
  }

  /** What is pending, or how many panes are kept, or both, when the input ends. */
  Story leaves(String... left) {
    leftOver = List.of(left);
    leftOver.forEach(
        line -> aspects.add(line.startsWith("pending") ? Aspect.PENDING : Aspect.RETAINED));
    return this;
  }

  Job job() {
    return job;
  }

  /** The story as a trial, once the oracle has confirmed that it is told rightly. */
  ScenarioTrial trial() {
    ScenarioTrial trial = trial(job, input, variation);
    List<List<String>> told = Stream.concat(outputs.stream(), Stream.of(leftOver)).toList();
    List<List<String>> ruled = trial.told(trial.expected());
    if (!ruled.equals(told)) {
      throw new IllegalStateException("this test expects " + told + ", but the oracle " + ruled);
    }
    return trial;
  }

  private ScenarioTrial trial(Job settings, List<Step> steps, Variation varied) {
    return new ScenarioTrial(new Scenario("the test's example", settings, steps), varied, aspects);
  }

  /** Runs the story. The lesson is shown above the table if it goes otherwise. */
  public void check(String lesson) {
    Oracle.agreesOn(trial(), lesson);
  }

  /** Also accepts what one of these triggers would give, which leaves that slip to another test. */
  void checkOrAsIf(List<TriggerRule> nearly, String lesson) {
    ScenarioTrial trial = trial();
    Outcome actual = trial.runAlone();
    if (nearly.stream()
        .map(other -> BatchOracle.run(new Scenario("nearly", job.with(other), input)))
        .noneMatch(outcome -> trial.looksTheSame(outcome, actual))) {
      Oracle.agreesOn(trial, lesson);
    }
  }

  /** Runs it at the same time as each of these jobs, and looks at both. */
  void checkBeside(Job... others) {
    String lesson =
        "Two jobs share nothing, even on the same keys. Keep no state in a static field.";
    for (Job other : others) {
      Oracle.agreesOn(trial(job, input, new Variation.Beside(other)), lesson);
      Oracle.agreesOn(trial(other, input, new Variation.Beside(job)), lesson);
    }
  }

  /**
   * Runs it with null for every value, and then with results that look like none or like each
   * other.
   */
  void checkWithNulls() {
    List<Step> nulls =
        input.stream()
            .map(
                step ->
                    step instanceof Arrival event
                        ? new Arrival(event.key(), event.timestamp(), VariedRun.NULL)
                        : step)
            .toList();
    Oracle.agreesOn(trial(job, nulls, Variation.NULL_VALUES), "Null is a value like any other.");
    for (Object result : new Object[] {null, 0L, "", List.of(), Optional.empty()}) {
      checkWithResult(result, "A null, a zero or an empty result is a result like any other.");
    }
    Oracle.agreesOn(
        trial(job, input, new Variation.EqualResults()),
        "A result that equals the last one is a new result.");
  }

  /** Runs it with a function that gives the same result for any values. */
  void checkWithResult(Object result, String lesson) {
    Oracle.agreesOn(trial(job, input, new Variation.ConstantResult(result)), lesson);
  }

  /**
   * Fails unless an exception from one of these parts names the place. It must first go as told.
   */
  void checkFailuresName(String place, Part... parts) {
    check("Before anything is made to throw, this input must give the right results.");
    for (Part part : parts) {
      FailurePlaces.check(new Scenario("the test's example", job, input), place, part);
    }
  }

  private Story add(Step step) {
    input.add(step);
    outputs.add(List.of());
    return this;
  }
}
