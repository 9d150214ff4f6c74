package ministream.tests.window;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Receiver;
import ministream.tests.kit.OddValues;
import ministream.tests.kit.Streams;
import ministream.tests.report.StageFrames;
import ministream.tests.report.Unwritten;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Outcome.Stop;
import ministream.tests.scenario.Outcome.Waiting;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.window.Fired;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import ministream.window.WindowResult;
import ministream.window.Windows;

/** Runs a scenario as {@link EngineRun} does, with a {@link Variation}. */
final class VariedRun {
  static final Literal NULL = Literal.of("null");

  private final List<Step> input;
  private final Variation variation;
  private final List<Emitted> fired = new ArrayList<>();
  private final List<Diverted> late = new ArrayList<>();
  private final List<Diverted> unassigned = new ArrayList<>();
  private int position;

  private VariedRun(List<Step> input, Variation variation) {
    this.input = input;
    this.variation = variation;
  }

  /**
   * What the engine makes of a scenario.
   *
   * @param stopsAtTodo whether a TODO becomes the outcome's stop, as any other exception does
   */
  static Outcome run(Scenario scenario, Variation variation, boolean stopsAtTodo) {
    return variation.settled(
        new VariedRun(scenario.input(), variation).run(scenario.job(), stopsAtTodo));
  }

  private Outcome run(Job job, boolean stopsAtTodo) {
    try {
      WindowConfiguration.Builder<Arrival> reporting =
          job.<Arrival>configuration()
              .onLateEvent(noting(late))
              .onUnassignedEvent(noting(unassigned));
      Fired<Object, Arrival, Object> run =
          Windows.runWindows(plan(source(), job, reporting), this::note);
      List<Waiting> pending =
          run.pending().stream()
              .map(
                  pane ->
                      new Waiting(
                          variation.nameOf(pane.key()), pane.window().start(), pane.window().end()))
              .toList();
      return new Outcome(fired, late, unassigned, pending, run.retainedPanes(), List.of());
    } catch (RuntimeException | StackOverflowError e) {
      Optional<Unwritten> todo = Unwritten.in(e);
      if (todo.isPresent() && !stopsAtTodo) {
        throw e;
      }
      String cause =
          StageFrames.explain(e)
              + (todo.isPresent()
                  ? "\n  Nothing in this input is late or a straggler, so it needs none of that."
                  : "");
      List<Stop> stop = List.of(new Stop(position, cause));
      return new Outcome(fired, late, unassigned, List.of(), Outcome.UNCOUNTED, stop);
    }
  }

  private DataStream<Arrival> source() {
    return DataStream.fromSource(
        downstream -> {
          position = -1;
          // It is built second, so its settings replace any that a constructor keeps in a static
          // field.
          Receiver<Arrival> neighbour =
              variation.neighbour().map(this::started).orElse(Streams.ignoring());
          return () -> {
            if (++position == input.size()) {
              downstream.onEnd();
              return false;
            }
            Step step = input.get(position);
            elementOf(step instanceof TickAt tick ? new TickAt(3 * tick.now()) : step)
                .sendTo(neighbour);
            elementOf(step).sendTo(downstream);
            return true;
          };
        });
  }

  private Receiver<Arrival> started(Job job) {
    return Streams.open(
        stream ->
            stream
                .apply(Windows.keyBy(this::keyOf, variation.keyOrder().reversed()))
                .window(variation.assigner(job))
                .aggregate(List::size, job.<Arrival>configuration().build())
                .emissions(),
        Streams.ignoring());
  }

  private static Element<Arrival> elementOf(Step step) {
    return step instanceof Arrival event && event.value().equals(NULL)
        ? Element.event(null, event.timestamp())
        : EngineRun.elementOf(step);
  }

  private WindowResult<Object, Arrival, Object> plan(
      DataStream<Arrival> stream, Job job, WindowConfiguration.Builder<Arrival> configuration) {
    return stream
        .apply(Windows.keyBy(this::keyOf, variation.keyOrder()))
        .window(variation.assigner(job))
        .aggregate(
            events -> variation.resultOf(job.asListed(events.stream().map(this::valueOf).toList())),
            configuration.build());
  }

  /** A null value has the key of the event that is being played. */
  private Object keyOf(Arrival event) {
    return variation.keyOf((event == null ? (Arrival) input.get(position) : event).key());
  }

  private Literal valueOf(Arrival event) {
    return event == null ? NULL : event.value();
  }

  private ObjLongConsumer<Arrival> noting(List<Diverted> events) {
    return (event, timestamp) -> events.add(new Diverted(position, valueOf(event)));
  }

  private void note(WindowEmission<Object, Object> emission) {
    Object result =
        emission.result() instanceof OddValues.Equal equal ? equal.content() : emission.result();
    fired.add(
        new Emitted(
            position,
            variation.nameOf(emission.key()),
            emission.window().start(),
            emission.window().end(),
            emission.type(),
            result instanceof List<?> values
                ? values.stream().map(Literal.class::cast).toList()
                : List.of(),
            emission.sequence(),
            emission.isFinal()));
  }
}
