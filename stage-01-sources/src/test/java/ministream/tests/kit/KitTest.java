package ministream.tests.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import ministream.source.Element;
import ministream.source.Event;
import ministream.source.StreamException;
import ministream.tests.report.Comparison;
import ministream.tests.report.Failure;
import ministream.tests.report.Mismatch;
import ministream.tests.report.Printout;
import ministream.tests.report.Unwritten;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Tests of the kit itself. They belong to no exercise, and a workspace does not have them. */
class KitTest {
  @Test
  void aFailureIsShrunkToTheElementsThatCauseIt() {
    Function<SplittableRandom, Trial> forgetsSevensAfterThrees =
        random ->
            new ListTrial<>(
                "echo",
                random.ints(30, 0, 10).boxed().toList(),
                (input, out) ->
                    IntStream.range(0, input.size()).forEach(at -> out.add(at, input.get(at))),
                (input, out) ->
                    IntStream.range(0, input.size())
                        .filter(at -> input.get(at) != 7 || !input.subList(0, at).contains(3))
                        .forEach(at -> out.add(at, input.get(at))));

    assertThatThrownBy(() -> Oracle.agreesOn(forgetsSevensAfterThrees))
        .hasMessageStartingWith("  echo (shrunk from 30 elements, seed ")
        .hasMessageEndingWith(
            """
              #  input  expected  yours
              0  3      3         3
              1  7      7         (nothing)  <- first difference\
            """);
  }

  @Test
  void aFailureHasLargeNumbersOnlyIfItNeedsThem() {
    assertThatThrownBy(() -> Oracle.agreesAtEveryScale(echoing(span -> (int) span)))
        .hasMessageStartingWith("  It passes with small numbers, but not with spans of weeks.");
    assertThatThrownBy(
            () -> Oracle.agreesAtEveryScale(echoing(span -> span == 7 || span > 9 ? 0 : span)))
        .hasMessageEndingWith("0  7      7         0      <- first difference");
  }

  private static BiFunction<SplittableRandom, Scale, Trial> echoing(LongUnaryOperator echo) {
    return (random, scale) ->
        new ListTrial<>(
            "echo",
            List.of(scale.span(random.nextLong(10))),
            (input, out) -> input.forEach(span -> out.add(0, span)),
            (input, out) -> input.forEach(span -> out.add(0, echo.applyAsLong(span))));
  }

  @Test
  void aScriptRunsOnceAndShowsAnExceptionInItsRow() {
    Deque<Integer> divisors = new ArrayDeque<>(List.of(2, 0));
    Script<Integer> script = Script.ofCalls("divide", number -> number / divisors.remove());

    assertThatThrownBy(() -> script.on(6, "3").on(8, "4").check("A lesson."))
        .hasMessageStartingWith("  A lesson.\n  divide")
        .hasMessageContaining(
            """
              0  6      3         3
              1  8      4         threw (see below)  <- first difference
            """)
        .hasMessageContaining("ArithmeticException");
  }

  @Test
  void aScriptInAnyOrderShowsARowThatDiffersAsItWasWritten() {
    Script<String> script =
        new Script<>("split", (input, out) -> List.of("z", "b").forEach(part -> out.add(0, part)));

    script.on("first", "b", "z").inAnyOrder().check("");
    assertThatThrownBy(() -> script.on("second", "y", "a").check(""))
        .hasMessageEndingWith("1  second  y, a      (nothing)  <- first difference");
  }

  @Test
  void inARowOfSeveralLinesTheMarkIsOnTheFirstThatDiffers() {
    String same = "x".repeat(44);
    Comparison comparison =
        new Comparison(
            List.of("in"),
            List.of(List.of(same, "one"), List.of()),
            List.of(List.of(same, "two"), List.of()),
            "");

    assertThat(comparison.table("yours")).containsPattern("one +two +<- first difference");
  }

  private static Optional<Growth.Leak> leakOf(Object kept, IntConsumer round) {
    Object root = new Event<>(Optional.of(Map.of("key", new Object[] {kept})), 0);
    return new Growth(field -> true).in(root, round, () -> false);
  }

  @Test
  void whatHasABoundIsNoLeak() {
    Deque<Integer> kept = new ArrayDeque<>();
    IntConsumer asACache =
        round -> {
          if (kept.add(round) && kept.size() > 1024) {
            kept.remove();
          }
        };
    List<Integer> swept = new ArrayList<>();
    IntConsumer sweptNowAndThen =
        round -> {
          if (swept.add(round) && swept.size() > 1024) {
            swept.clear();
          }
        };

    assertThat(leakOf(kept, asACache)).isEmpty();
    assertThat(leakOf(swept, sweptNowAndThen)).isEmpty();
    assertThat(leakOf(kept, kept::add)).map(Growth.Leak::field).contains("Event.value");
  }

  @Test
  void someTrialsHaveOnlyOneKindOfElementAndSomeHaveAll() {
    SplittableRandom random = new SplittableRandom(1);
    Set<Long> kinds = new HashSet<>();
    for (int trial = 0; trial < 200; trial++) {
      Swarm swarm = new Swarm(random, Scale.SMALL, 300);
      kinds.add(swarm.input(swarm.someOf(List.of("a", "b", "c", "d"))).stream().distinct().count());
    }

    assertThat(kinds).containsExactlyInAnyOrder(1L, 2L, 3L, 4L);
  }

  /** Code that keeps each number until a 0 comes. */
  private static Subject<Integer> keptUntilZero(Swarm swarm) {
    return Subject.of(
        "keeps",
        swarm.input(swarm.someOf(List.of(0, 1))),
        probe -> {
          List<Integer> kept = new ArrayList<>();
          return new Run<>(
              new Event<>(kept, 0),
              number -> {
                kept.add(number);
                kept.removeIf(any -> number == 0);
              });
        });
  }

  @Test
  void aLeakThatNeedsAOneSidedInputIsShrunkToItsLoop() {
    assertThatThrownBy(() -> Checks.memory(KitTest::keptUntilZero, "A lesson."))
        .hasMessageStartingWith("  Event.value grows with the input.\n  A lesson.\n  keeps (shrunk")
        .hasMessageEndingWith(
            """
              0  round 1: 1
              1  round 2: 1
              2  round 3: 1
              3  and so on, to round 5   holds 6 things       holds 6 things
              4  and so on, to round 50  holds about as many  holds 45 more   <- first difference\
            """);
  }

  @Test
  void whatTheModelSaysMustBeKeptIsNoLeak() {
    assertThat(
            Checks.leakIn(swarm -> keptUntilZero(swarm).keeping(List::size), 60, field -> true, ""))
        .isEmpty();
  }

  /** Code that calls a function for each number, and then sends the number. */
  private static Function<Swarm, Subject<?>> calling(BiConsumer<Runnable, Runnable> callThenSend) {
    return swarm ->
        Subject.of(
            "calls",
            swarm.input(() -> 5),
            probe ->
                new Run<>(
                    probe,
                    number ->
                        callThenSend.accept(() -> probe.call("f"), () -> probe.output(number))));
  }

  @Test
  void anExceptionMayBeWrappedButNothingMayFollowIt() {
    Checks.exceptions(
        calling(
            (call, send) -> {
              try {
                call.run();
              } catch (RuntimeException e) {
                throw new StreamException("here", e);
              }
              send.run();
            }));
    Function<Swarm, Subject<?>> sendsAnyway =
        calling(
            (call, send) -> {
              try {
                call.run();
              } finally {
                send.run();
              }
            });

    assertThatThrownBy(() -> Checks.exceptions(sendsAnyway))
        .hasMessageContaining("f throws IllegalStateException, then 5  <- first difference");
  }

  @Test
  void codeThatCallsNothingDoesNotPassTheCheckOfExceptions() {
    assertThatThrownBy(() -> Checks.exceptions(calling((call, send) -> {})))
        .hasMessageContaining("made no call");
  }

  @Test
  void anExceptionFromStageCodeIsHeadedAsOneAndNotByTheTest_sName() {
    Failure failure = Failure.of(catchThrowable(() -> Element.marker(null)));

    assertThat(failure.explain("4.9", "it keeps nothing"))
        .startsWith("4.9: your code threw an exception\n")
        .endsWith("The test: it keeps nothing");
  }

  @Test
  void aLongTableStillShowsItsFirstDifference() {
    List<String> input = IntStream.range(0, 500).mapToObj(at -> "e" + at).toList();
    Transcript actual = new Transcript(500);
    actual.add(300, "surprise");

    String table =
        new Comparison(input, new Transcript(500).rows(), actual.rows(), "").table("yours");

    assertThat(table).containsPattern("300 +e300 +\\(nothing\\) +surprise +<- first difference");
    assertThat(table).contains("(263 more)", "(and more)").hasLineCount(43);
  }

  private static void running(List<Integer> input, Consumer<List<Integer>> engine) {
    Oracle.agreesOn(
        new ListTrial<>(
            "echo", input, (all, out) -> out.add(0, "x"), (all, out) -> engine.accept(all)),
        "");
  }

  private static Failure failureOf(Executable test, Duration limit) {
    PrintStream out = System.out;
    PrintStream err = System.err;
    try {
      return Failure.of(catchThrowable(() -> Watchdog.run(test, limit)));
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
  }

  @Test
  void theWatchdogStopsALoopAndShowsItsPlaceItsInputAndTheStartOfWhatItPrints() {
    AtomicBoolean released = new AtomicBoolean();
    Consumer<List<Integer>> loop =
        input -> {
          System.out.println("x".repeat(10 * Printout.MOST_BYTES));
          while (!released.get()) {
            Thread.onSpinWait();
          }
          throw new AssertionError("ends the thread that was left behind");
        };
    try {
      assertThat(failureOf(() -> running(List.of(4, 2), loop), Duration.ofMillis(300)).details())
          .contains("endless loop", "(the test is at KitTest.java:")
          .endsWith("The input, for echo:\n    4, 2");
      assertThat(Printout.take()).hasSizeBetween(Printout.MOST_BYTES, Printout.MOST_BYTES + 100);
    } finally {
      released.set(true);
    }
  }

  @Test
  void aFullHeapShowsThePlaceAndTheStartOfALongInput() {
    List<Integer> input = IntStream.range(0, 50).boxed().toList();
    Executable test =
        () -> running(input, all -> System.out.println(new long[Integer.MAX_VALUE].length));

    assertThat(failureOf(test, Duration.ofSeconds(5)).details())
        .contains("ran out of memory", "(the test is at KitTest.java:", "0, 1, 2")
        .endsWith("39, and 10 more");
  }

  @Test
  void theInputOfAStoppedRunEndsAtTheElementThatWasRunning() {
    Script<Integer> script = Script.ofCalls("allocates", size -> new long[size].length);
    script.on(1, "1").on(Integer.MAX_VALUE, "many").on(3, "3");

    assertThat(failureOf(() -> script.check(""), Duration.ofSeconds(5)).details())
        .endsWith("1, 2147483647  <- it stopped at this one");
  }

  @Test
  void whatIsPrintedForTheFailingInputIsKeptOnce() {
    Failure failure =
        failureOf(() -> running(List.of(7), System.out::print), Duration.ofSeconds(5));

    assertThat(failure).isInstanceOf(Mismatch.class);
    assertThat(Printout.take()).isEqualTo("[7]");
  }

  @Test
  void aMismatchTooLargeToStoreKeepsItsText() {
    Throwable thrown =
        catchThrowable(() -> running(IntStream.range(0, 500).boxed().toList(), all -> {}));

    assertThat(Failure.of(thrown)).isInstanceOf(Failure.Other.class);
    assertThat(Failure.of(thrown).details()).isEqualTo(thrown.getMessage());
  }

  @Test
  void aDebuggerLiftsTheWatchdog_sLimit() {
    assertThat(Watchdog.limitFor(List.of("-Xmx256m"))).hasSeconds(5);
    assertThat(Watchdog.limitFor(List.of("-agentlib:jdwp=transport=dt_socket"))).hasDays(365);
  }

  @Test
  void aTodoIsFoundBehindAWrappingException() {
    RuntimeException todo = new UnsupportedOperationException("exercise 4.2 is not written yet");

    Unwritten found = Unwritten.in(new StreamException("key a", todo)).orElseThrow();

    assertThat(found.explain("4.2", "a test"))
        .matches("exercise 4.2 is not written yet: go to KitTest.java:\\d+");
    assertThat(found.explain("4.3", "a test")).startsWith("exercise 4.3 waits for exercise 4.2");
    assertThat(found.explain("4.1", "a test")).contains("ran into the TODO of exercise 4.2");
  }

  @Test
  void aTodoIsFoundWhenAnAssertionHasCaughtIt() {
    ThrowingCallable todo =
        () -> {
          throw new UnsupportedOperationException("exercise 4.10 is not written yet");
        };

    assertThat(
            List.<ThrowingCallable>of(
                () -> assertThatThrownBy(todo).hasMessage("size must be positive"),
                () -> assertThatThrownBy(todo).hasMessageContaining("size"),
                () -> assertThatThrownBy(todo).isInstanceOf(ArithmeticException.class),
                () -> assertThatThrownBy(todo).hasCauseInstanceOf(ArithmeticException.class),
                () -> assertThrows(ArithmeticException.class, todo::call)))
        .map(test -> Unwritten.in(catchThrowable(test)).map(Unwritten::exercise))
        .containsOnly(Optional.of("4.10"));
  }
}
