package ministream.tests.window;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.ObjLongConsumer;
import ministream.source.Marker;
import ministream.source.Receiver;
import ministream.source.Watermark;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Run;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Transcript;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.window.UsersCode.Feature;
import ministream.window.Aggregator;
import ministream.window.EmissionType;
import ministream.window.MergingAggregator;
import ministream.window.PaneStatistics;
import ministream.window.Trigger;
import ministream.window.Window;
import ministream.window.WindowAssigner;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import ministream.window.Windows;

/** Runs a job of {@link UsersCode}, and reports each call of that code and all that comes out. */
final class WatchedRun {
  /** The parts of a job that a user brings. */
  enum Part {
    KEY("the key function"),
    COMPARATOR("the comparator of keys"),
    ASSIGNER("the assigner"),
    CREATE("the aggregator's create"),
    ADD("the aggregator's add"),
    MERGE("the aggregator's merge"),
    RESULT("the aggregator's result"),
    TRIGGER("a user's trigger"),
    FIRST_TRIGGER("a user's trigger, as the first of two,"),
    SECOND_TRIGGER("a user's trigger, as the second of two,"),
    LATE("the late callback"),
    UNASSIGNED("the unassigned callback"),
    EMISSION("downstream"),
    EARLY_EMISSION("downstream, at an early result,"),
    LATE_EMISSION("downstream, at a late result,"),
    RETRACTION("downstream, at a retraction,"),
    MARKER("downstream, at a marker,");

    final String words;

    Part(String words) {
      this.words = words;
    }
  }

  /** An emission as downstream gets it. */
  private record Sent(Object key, WindowEmission<?, Long> emission, long timestamp) {
    @Override
    public String toString() {
      return textOf(
          key,
          emission.window(),
          emission.result(),
          emission.type(),
          emission.sequence(),
          emission.isFinal(),
          timestamp);
    }
  }

  private final UsersCode code;
  private final Job job;
  private final Consumer<Part> onCall;
  private final Probe outputs;
  private final Receiver<Arrival> head;
  private Arrival running;
  private long watermark = Long.MIN_VALUE;
  private boolean stale;
  private long addsLeft;

  /** The windows with a pane that a user's trigger has declined, and that has not fired since. */
  private final Set<Window> declined = new TreeSet<>();

  private final Set<Window> unasked = new TreeSet<>();

  /** The assigner's last list, and a copy of it. */
  private List<Window> assigned = List.of();

  private List<Window> asAssigned = List.of();

  private WatchedRun(UsersCode code, Consumer<Part> onCall, Probe outputs) {
    this.code = code;
    this.job = code.job();
    this.onCall = onCall;
    this.outputs = outputs;
    this.head =
        Streams.open(
            stream ->
                stream
                    .apply(Windows.keyBy(this::keyOf, keyOrder()))
                    .window(assigner())
                    .emissions(hasOwnOperator(job) ? Merging.of(this) : summing(), configuration()),
            downstream());
  }

  /** For the kit's checks. The input is not ended, since that fires nothing. */
  static Run<Object> start(UsersCode code, Probe probe) {
    WatchedRun run = new WatchedRun(code, part -> probe.call(part.words), probe);
    return new Run<>(run.head, run::take);
  }

  /**
   * Tells the watcher of each call, with the index of the element. What it throws, the part does.
   */
  static void run(Scenario scenario, ObjIntConsumer<Part> watcher) {
    int[] at = {0};
    WatchedRun run =
        new WatchedRun(
            UsersCode.plain(scenario.job()), part -> watcher.accept(part, at[0]), Probe.SILENT);
    for (Step step : scenario.input()) {
      run.take(step);
      at[0]++;
    }
  }

  /** What the oracle makes of an input, in the words of a run's outputs. */
  static void expect(UsersCode code, List<Object> input, Transcript expected) {
    Outcome outcome = code.expected(input);
    for (Emitted sent : outcome.fired()) {
      long sum = 0;
      for (Literal value : sent.values()) {
        sum += amountOf(value);
      }
      expected.add(
          sent.at(),
          textOf(
              sent.key(),
              new Window(sent.start(), sent.end()),
              resultOf(sum, code),
              sent.type(),
              sent.sequence(),
              sent.isFinal(),
              sent.end() - 1));
    }
    outcome.late().forEach(late -> expected.add(late.at(), "late: " + input.get(late.at())));
    outcome
        .unassigned()
        .forEach(gap -> expected.add(gap.at(), "unassigned: " + input.get(gap.at())));
    long highest = Long.MIN_VALUE;
    for (int at = 0; at < input.size(); at++) {
      if (input.get(at) instanceof WatermarkAt given && given.time() > highest) {
        highest = given.time();
        expected.add(at, given);
      } else if (!(input.get(at) instanceof WatermarkAt || input.get(at) instanceof Arrival)) {
        expected.add(at, input.get(at));
      }
    }
  }

  private static String textOf(
      Object key,
      Window window,
      Long result,
      EmissionType type,
      long sequence,
      boolean isFinal,
      long timestamp) {
    return key
        + " "
        + window
        + " = "
        + result
        + " "
        + type
        + " #"
        + sequence
        + (isFinal ? " final" : "")
        + " at "
        + timestamp;
  }

  /** Sessions and slices have, and so take no assigner of a user's. */
  static boolean hasOwnOperator(Job job) {
    return job.layout().sliced() || job.layout().kind() == Layout.Kind.SESSIONS;
  }

  /** A pane that a user's trigger has declined is asked about again at each tick. */
  private void take(Object element) {
    if (element instanceof Step.TickAt) {
      unasked.addAll(declined);
    } else if (element instanceof Arrival && hasOwnOperator(job)) {
      declined.clear(); // The event may merge those sessions.
    }
    send(element);
    if (!unasked.isEmpty()) {
      outputs.output("does not ask the trigger about ", unasked.iterator().next());
      unasked.clear();
    }
    if (element instanceof Arrival && !assigned.equals(asAssigned)) {
      outputs.output("changes the assigner's list");
    }
  }

  private void send(Object element) {
    stale = element instanceof WatermarkAt given && given.time() <= watermark;
    if (element instanceof Arrival event) {
      running = event.equals(running) ? running : event; // An event may be the last one again.
      addsLeft++;
      head.onEvent(event.value().equals(VariedRun.NULL) ? null : running, event.timestamp());
    } else if (element instanceof Step step) {
      watermark = step instanceof WatermarkAt given && !stale ? given.time() : watermark;
      declined.removeIf(window -> window.end() <= watermark);
      EngineRun.elementOf(step).sendTo(head);
    } else {
      head.onMarker((Marker) element);
    }
  }

  private <T> T called(Part part, T answer) {
    onCall.accept(part);
    return answer;
  }

  /** A null value has the key of the event that is running. */
  private Object keyOf(Arrival event) {
    return called(Part.KEY, code.choice().keyOf((event == null ? running : event).key()));
  }

  private Comparator<Object> keyOrder() {
    Comparator<Object> order =
        code.ties()
            ? code.choice().keyOrder()
            : code.choice().keyOrder().thenComparing(code.choice()::nameOf);
    return (one, other) -> called(Part.COMPARATOR, order.compare(one, other));
  }

  private WindowAssigner assigner() {
    WindowAssigner given = code.choice().assigner(job);
    if (hasOwnOperator(job)) {
      return given;
    }
    return timestamp -> {
      asAssigned = given.assign(timestamp);
      if (code.has(Feature.BACKWARDS)) {
        Collections.reverse(asAssigned);
      }
      assigned = new ArrayList<>(asAssigned);
      return called(Part.ASSIGNER, assigned);
    };
  }

  private Aggregator<Arrival, long[], Long> summing() {
    return Aggregator.of(
        () -> called(Part.CREATE, new long[1]),
        this::add,
        sum -> called(Part.RESULT, resultOf(sum[0], code)));
  }

  private long[] add(long[] sum, Arrival event) {
    if (job.layout().sliced() && --addsLeft < 0) {
      outputs.output("one more call of add than events");
    }
    return plus(called(Part.ADD, sum), amountOf(event == null ? VariedRun.NULL : event.value()));
  }

  private long[] plus(long[] sum, long amount) {
    long[] result = code.has(Feature.IN_PLACE) ? sum : sum.clone();
    result[0] += amount;
    return result;
  }

  private static long amountOf(Literal value) {
    return value.kind() == Literal.Kind.NUMBER ? Long.parseLong(value.text()) : 100;
  }

  private static Long resultOf(long sum, UsersCode code) {
    return sum % 2 == 0 && code.has(Feature.NULL_RESULTS) ? null : sum;
  }

  /** A class of its own, as a stage 4 without sessions and slices may lack the interface. */
  private static final class Merging {
    static Aggregator<Arrival, long[], Long> of(WatchedRun run) {
      Aggregator<Arrival, long[], Long> summing = run.summing();
      return MergingAggregator.of(
          summing::create,
          summing::add,
          (earlier, later) -> run.plus(run.called(Part.MERGE, earlier), later[0]),
          summing::result);
    }
  }

  private WindowConfiguration<Arrival> configuration() {
    return WindowConfiguration.<Arrival>builder()
        .allowedLateness(job.allowedLateness())
        .stateMode(job.mode())
        .trigger(
            job.trigger().equals(TriggerRule.NONE)
                ? Trigger.eventTime()
                : trigger(job.trigger(), 1))
        .onLateEvent(callback(Part.LATE, "late: "))
        .onUnassignedEvent(callback(Part.UNASSIGNED, "unassigned: "))
        .build();
  }

  private ObjLongConsumer<Arrival> callback(Part part, String prefix) {
    return (event, timestamp) -> {
      addsLeft = Math.max(0, addsLeft - 1);
      outputs.output(
          prefix,
          event == null
              ? new Arrival(running.key(), timestamp, VariedRun.NULL)
              : new Arrival(event.key(), timestamp, event.value()));
      onCall.accept(part);
    };
  }

  /**
   * A part that a user wrote holds just when the built-in one would, but the engine cannot tell.
   */
  private Trigger trigger(TriggerRule rule, int place) {
    Trigger built;
    if (rule instanceof TriggerRule.Combined both) {
      Trigger first = trigger(both.parts().get(0), 2 * place);
      Trigger second = trigger(both.parts().get(1), 2 * place + 1);
      built = both.all() ? first.and(second) : first.or(second);
    } else {
      built = rule.build();
    }
    return code.ownsTrigger(place) ? pane -> ask(built, pane, place) : built;
  }

  private boolean ask(Trigger trigger, PaneStatistics pane, int place) {
    if (pane.newEvents() == 0) {
      outputs.output("asks the trigger about a pane without new events");
    }
    Part inACombination = place % 2 == 0 ? Part.FIRST_TRIGGER : Part.SECOND_TRIGGER;
    boolean holds = called(place == 1 ? Part.TRIGGER : inACombination, trigger).shouldFire(pane);
    unasked.remove(pane.window());
    if (place == 1 && !holds) {
      declined.add(pane.window());
    }
    return holds;
  }

  private Receiver<WindowEmission<Object, Long>> downstream() {
    return new Receiver<>() {
      @Override
      public void onEvent(WindowEmission<Object, Long> emission, long timestamp) {
        outputs.output(new Sent(code.choice().nameOf(emission.key()), emission, timestamp));
        declined.remove(emission.window());
        onCall.accept(
            switch (emission.type()) {
              case EARLY -> Part.EARLY_EMISSION;
              case LATE -> Part.LATE_EMISSION;
              case RETRACTION -> Part.RETRACTION;
              default -> Part.EMISSION;
            });
      }

      /** A watermark that does not advance is to be ignored, so it may be passed on or not. */
      @Override
      public void onMarker(Marker marker) {
        if (!(stale && marker instanceof Watermark)) {
          outputs.output(marker);
        }
        onCall.accept(Part.MARKER);
      }

      @Override
      public void onEnd() {
        outputs.output("end");
      }
    };
  }
}
