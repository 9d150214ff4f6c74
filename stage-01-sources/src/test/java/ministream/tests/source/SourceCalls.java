package ministream.tests.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.PushSource;
import ministream.source.Receiver;
import ministream.source.Tick;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Run;
import ministream.tests.kit.Streams;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;

/** Random calls on a push source, and a model of what they give. */
public final class SourceCalls {
  private static final String REFUSED = "IllegalStateException";
  private static final String FAILED = "the plan's exception";

  private sealed interface Call {}

  /** An event is emitted, and a marker is marked. */
  private record Push(Element<Integer> element) implements Call {
    @Override
    public String toString() {
      return (element instanceof Event ? "emit(" : "mark(") + element + ")";
    }
  }

  private record TimeIs(long now) implements Call {
    @Override
    public String toString() {
      return "the time is " + now;
    }
  }

  private enum Plain implements Call {
    TICK("tick()"),
    STOP("stop()"),
    START("start(plan)"),
    BREAK("the plan will throw at its next call"),
    BREAK_LATER("the plan will throw at the call after the next");

    private final String text;

    Plain(String text) {
      this.text = text;
    }

    @Override
    public String toString() {
      return text;
    }
  }

  /** What a plan throws after {@link Plain#BREAK}. */
  private static final class Broken extends RuntimeException {
    private static final long serialVersionUID = 1;

    Broken() {
      super(null, null, false, false);
    }
  }

  private final Probe probe;
  private final boolean timed;
  private final Receiver<Integer> plan;
  private boolean running;
  private int callsUntilBroken;
  private long now;
  private long timestamp;

  private SourceCalls(Probe probe, boolean timed, boolean started) {
    this.running = started;
    this.probe = probe;
    this.timed = timed;
    this.plan =
        Streams.toEach(
            List.of(probe.receiver("the plan", ""), Streams.atEachCall(this::throwIfBroken)));
  }

  public static Subject<?> drawn(Swarm swarm) {
    boolean timed = swarm.random().nextInt(3) > 0;
    List<Supplier<Call>> others = new ArrayList<>();
    if (!timed || swarm.random().nextBoolean()) {
      others.addAll(
          List.of(
              () -> Plain.START,
              () -> Plain.STOP,
              () -> Plain.STOP,
              () -> Plain.BREAK,
              () -> Plain.BREAK_LATER));
    }
    if (timed) {
      var times = swarm.times();
      others.addAll(List.of(() -> Plain.TICK, () -> new TimeIs(times.getAsLong())));
    }
    Supplier<Call> other = () -> swarm.oneOf(others).get();
    int oneIn = swarm.oneOf(List.of(1, 2, 2, 5));
    boolean restarts = swarm.has();
    List<Call> calls = new ArrayList<>();
    for (Element<Integer> element : Streams.drawn(swarm)) {
      boolean stopped = !calls.isEmpty() && calls.get(calls.size() - 1) == Plain.STOP;
      calls.add(
          stopped && restarts
              ? Plain.START
              : swarm.random().nextInt(oneIn) == 0 ? other.get() : new Push(element));
    }
    boolean started = swarm.mostlyHas();
    if (!started) {
      calls.add(Math.min(calls.size(), 3), Plain.START);
    }
    Subject.Pace<Element<Integer>> pace = Streams.pace(swarm);
    long clockStep = swarm.rarelyHas() ? 0 : 30;
    return Subject.of(
            "a push source that has "
                + (started ? "" : "not ")
                + "been started, "
                + (timed ? "whose time is at first 0" : "without a time source"),
            calls,
            probe -> new SourceCalls(probe, timed, started).source())
        .modelledBy(probe -> new SourceCalls(probe, timed, started).model())
        .repeatedAt(
            (round, call) ->
                call instanceof Push push
                    ? new Push(pace.in(round, push.element()))
                    : call instanceof TimeIs time
                        ? new TimeIs(time.now() + round * clockStep)
                        : call);
  }

  private void throwIfBroken() {
    if (callsUntilBroken > 0 && --callsUntilBroken == 0) {
      throw new Broken();
    }
  }

  private Run<Call> model() {
    return new Run<>(this, call -> perform(call, () -> onTheModel(call)));
  }

  private void onTheModel(Call call) {
    if (call == Plain.START ? running : !running && call != Plain.STOP) {
      throw new IllegalStateException();
    }
    if (call == Plain.STOP && running) {
      plan.onEnd();
    }
    boolean emits = call instanceof Push push && push.element() instanceof Event;
    if (call == Plain.TICK || (emits && timed)) {
      plan.onMarker(new Tick(now));
    }
    if (call instanceof Push push) {
      push.element().sendTo(plan);
    }
  }

  private Run<Call> source() {
    PushSource<Integer> source =
        timed
            ? PushSource.create(this::timestampOf, () -> read("the time source", now))
            : PushSource.create(this::timestampOf);
    if (running) {
      onThe(source, Plain.START);
    }
    return new Run<>(source, call -> perform(call, () -> onThe(source, call)));
  }

  private long timestampOf(Integer value) {
    return read("the timestamp function", timestamp);
  }

  /** No rule says whether a source that is going to refuse a call asks its functions first. */
  private long read(String function, long answer) {
    return running ? probe.call(function, answer) : answer;
  }

  private void onThe(PushSource<Integer> source, Call call) {
    if (call == Plain.START) {
      source.start(source.stream().transform(next -> plan));
    } else if (call == Plain.STOP) {
      source.stop();
    } else if (call == Plain.TICK) {
      source.tick();
    } else if (((Push) call).element() instanceof Event<Integer> event) {
      timestamp = event.timestamp();
      source.emit(event.value());
    } else {
      source.mark(((Element.Marked<Integer>) ((Push) call).element()).marker());
    }
  }

  /** Makes a call, and writes down the two exceptions that the rules provide for. */
  private void perform(Call call, Runnable onTheSource) {
    if (call instanceof TimeIs time) {
      now = time.now();
    } else if (call == Plain.BREAK || call == Plain.BREAK_LATER) {
      callsUntilBroken = call == Plain.BREAK ? 1 : 2;
    } else {
      try {
        onTheSource.run();
        running = call == Plain.START || (running && call != Plain.STOP);
      } catch (RuntimeException e) {
        if (e instanceof Broken || e.getCause() instanceof Broken) {
          running = false;
          probe.output(FAILED);
        } else if (e instanceof IllegalStateException && running == (call == Plain.START)) {
          probe.output(REFUSED);
        } else {
          throw e;
        }
      }
    }
  }
}
