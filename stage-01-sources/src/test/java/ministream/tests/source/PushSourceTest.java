package ministream.tests.source;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import ministream.source.PushSource;
import ministream.source.Receiver;
import ministream.tests.kit.Checks;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.OddValues;
import ministream.tests.kit.Rule;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import org.junit.jupiter.api.Test;

@Exercise("1.4")
class PushSourceTest {
  private final AtomicLong time = new AtomicLong(100);
  private final PushSource<Object> plain = PushSource.create(PushSourceTest::lengthOf);
  private final PushSource<Object> timed = PushSource.create(PushSourceTest::lengthOf, time::get);

  /** Something that a program does, and how a table shows it. */
  private record Call(String text, Consumer<PushSource<Object>> action) {
    @Override
    public String toString() {
      return text;
    }
  }

  private static final Call TICK = new Call("tick()", PushSource::tick);
  private static final Call STOP = new Call("stop()", PushSource::stop);
  private static final Call START = new Call("start(plan)", source -> {});

  private static Call emit(Object value) {
    return new Call("emit(" + value + ")", source -> source.emit(value));
  }

  private Call timeIs(long now) {
    return new Call("the time is " + now, source -> time.set(now));
  }

  private static long lengthOf(Object value) {
    return String.valueOf(value).length();
  }

  private static void start(PushSource<Object> source, Receiver<Object> end) {
    source.start(source.stream().transform(next -> end));
  }

  /** Calls on a source that has been started. */
  private static Script<Call> callsOn(PushSource<Object> source) {
    return new Script<>(
        "a push source that has been started; a value's length is its timestamp",
        (calls, actual) -> {
          AtomicInteger at = new AtomicInteger();
          start(source, actual.recorder(at::get));
          for (Call call : calls) {
            try {
              if (call.text().equals(START.text())) {
                start(source, actual.recorder(at::get));
              }
              call.action().accept(source);
            } catch (IllegalStateException refusal) {
              actual.add(at.get(), "IllegalStateException");
            }
            at.incrementAndGet();
          }
        });
  }

  @Test
  @Rule("events")
  void anEventArrivesDuringEmit() {
    callsOn(plain)
        .on(emit("four"), "four@4")
        .on(emit("a"), "a@1")
        .check("emit sends the value with its timestamp. Without a time source there is no tick.");
  }

  @Test
  @Rule("ticks")
  void aQuietInputCanStillTick() {
    callsOn(timed)
        .on(timeIs(100))
        .on(TICK, "tick 100")
        .on(timeIs(150))
        .on(TICK, "tick 150")
        .check("tick() sends what the time source says.");
  }

  @Test
  @Rule("ticks")
  void withATimeSourceEachEventHasATick() {
    callsOn(timed)
        .on(timeIs(200))
        .on(emit("a"), "tick 200", "a@1")
        .on(timeIs(250))
        .on(emit("bb"), "tick 250", "bb@2")
        .inAnyOrder()
        .check("With a time source, emit sends a tick as well as the event.");
  }

  @Test
  @Rule("end")
  void stoppingEndsTheInput() {
    callsOn(plain).on(STOP, "end").check("stop() sends the end of the input.");
  }

  @Test
  @Rule("edges")
  void theTickComesBeforeItsEvent() {
    callsOn(timed)
        .on(timeIs(300))
        .on(emit("a"), "tick 300", "a@1")
        .check("The tick goes first, so that an operator knows the time when the event comes.");
  }

  @Test
  @Rule("edges")
  void aTickIsTheTimeAsItWasReadEvenIfThatHasNotMovedOn() {
    callsOn(timed)
        .on(timeIs(Scale.LIMIT - 1))
        .on(TICK, "tick " + (Scale.LIMIT - 1))
        .on(TICK, "tick " + (Scale.LIMIT - 1))
        .on(timeIs(-1))
        .on(TICK, "tick -1")
        .check("A tick is the time source's long as it is, whether or not it has moved forward.");
  }

  @Test
  @Rule("edges")
  void aValueMayBeNullOrEqualToTheLast() {
    Script<Call> script = callsOn(plain);
    OddValues.ALL.forEach(value -> script.on(emit(value), value + "@" + lengthOf(value)));
    script.check(OddValues.LESSON);
  }

  @Test
  @Rule("edges")
  void stoppingSendsTheEndOnceAndNothingElse() {
    callsOn(timed).on(STOP, "end").on(STOP).check("stop() sends only the end, and only once.");
  }

  @Test
  @Rule("edges")
  void aStoppedSourceRefusesEventsUntilItIsStartedAgain() {
    callsOn(plain)
        .on(STOP, "end")
        .on(emit("a"), "IllegalStateException")
        .on(START)
        .on(emit("b"), "b@1")
        .check(
            "deliver refuses an event while the source is stopped. start works again after stop.");
  }

  @Test
  @Rule("clean")
  void twoSourcesShareNothing() {
    PushSource<Object> other = PushSource.create(word -> 77);

    new Script<String>(
            "source A takes a value's length as its timestamp, and source B gives 77",
            (values, actual) -> {
              start(plain, actual.recorder("A: ", () -> 0));
              start(other, actual.recorder("B: ", () -> 0));
              List.of(plain, other).forEach(source -> source.emit(values.get(0)));
            })
        .on("same", "A: same@4", "B: same@77")
        .check("Each source has its own function and its own chain. Is any state static?");
  }

  @Test
  @Rule("clean")
  void anExceptionStopsTheRun() {
    Checks.exceptions(SourceCalls::drawn);
  }

  @Test
  @Rule("clean")
  void aPlanThatFailsStopsTheSource() {
    start(
        plain,
        Streams.showing(
            value -> {
              throw new ArithmeticException();
            }));

    Script.<String>ofCalls(
            "a source whose plan throws an ArithmeticException at its first event",
            value -> {
              try {
                plain.emit(value);
                return "returns";
              } catch (ArithmeticException | IllegalStateException e) {
                return e.getClass().getSimpleName();
              }
            })
        .on("a", "ArithmeticException")
        .on("b", "IllegalStateException")
        .check("A plan that has thrown gets nothing more. deliver sees to that.");
  }

  @Test
  @Rule("clean")
  void aPlanCannotCallItsOwnSource() {
    for (Call inner : List.of(emit("b"), TICK, STOP)) {
      PushSource<Object> source = PushSource.create(PushSourceTest::lengthOf, time::get);
      new Script<Call>(
              "a source whose plan calls " + inner + " when it gets the value a",
              (calls, actual) -> {
                Receiver<Object> caller =
                    Streams.showing(
                        value -> {
                          if (value.equals("a")) {
                            inner.action().accept(source);
                          }
                        });
                start(source, Streams.toEach(List.of(actual.recorder(() -> 0), caller)));
                try {
                  calls.get(0).action().accept(source);
                } catch (IllegalStateException refusal) {
                  actual.add(0, "IllegalStateException");
                }
              })
          .on(emit("a"), "tick 100", "a@1", "IllegalStateException")
          .inAnyOrder()
          .check("One event goes down the whole chain before anything else. deliver sees to that.");
    }
  }

  @Test
  @Rule("clean")
  void memoryDoesNotGrowWithTheInput() {
    Checks.memory(SourceCalls::drawn, "Live input has no end, so keep nothing of a call.");
  }

  @Test
  @Rule("random")
  void randomCallsAgreeWithAModel() {
    Checks.results(SourceCalls::drawn, 2);
  }
}
