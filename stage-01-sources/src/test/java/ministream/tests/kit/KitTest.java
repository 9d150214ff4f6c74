package ministream.tests.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;
import ministream.source.StreamException;
import ministream.tests.report.Comparison;
import ministream.tests.report.Unwritten;
import org.junit.jupiter.api.Test;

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
  void aLongTableStillShowsItsFirstDifference() {
    List<String> input = IntStream.range(0, 500).mapToObj(at -> "e" + at).toList();
    Transcript actual = new Transcript(500);
    actual.add(300, "surprise");

    String table =
        new Comparison(input, new Transcript(500).rows(), actual.rows(), "").table("yours");

    assertThat(table).containsPattern("300 +e300 +\\(nothing\\) +surprise +<- first difference");
    assertThat(table).contains("(263 more)", "(and more)").hasLineCount(43);
  }

  @Test
  void theWatchdogStopsALoopAndCapsWhatItPrints() {
    AtomicBoolean released = new AtomicBoolean();
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = System.out;
    PrintStream err = System.err;
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      assertThatThrownBy(
              () ->
                  Watchdog.run(
                      () -> {
                        while (!released.get()) {
                          System.out.println("x".repeat(CappedOutput.MOST_BYTES));
                        }
                      },
                      Duration.ofMillis(100)))
          .hasMessageContaining("endless loop");
      assertThat(printed.size()).isBetween(CappedOutput.MOST_BYTES, CappedOutput.MOST_BYTES + 100);
    } finally {
      released.set(true);
      System.setOut(out);
      System.setErr(err);
    }
  }

  @Test
  void aDebuggerLiftsTheWatchdogsLimit() {
    assertThat(Watchdog.limitFor(List.of("-Xmx256m"))).hasSeconds(5);
    assertThat(Watchdog.limitFor(List.of("-agentlib:jdwp=transport=dt_socket"))).hasDays(365);
  }

  @Test
  void aTodoIsFoundBehindAWrappingException() {
    RuntimeException todo = new UnsupportedOperationException("exercise 4.2 is not written yet");

    Unwritten found = Unwritten.in(new StreamException("key a", todo)).orElseThrow();

    assertThat(found.explainFor("4.2"))
        .matches("exercise 4.2 is not written yet: go to KitTest.java:\\d+");
    assertThat(found.explainFor("4.3")).startsWith("exercise 4.3 waits for exercise 4.2");
    assertThat(found.explainFor("4.1")).contains("ran into the TODO of exercise 4.2");
  }
}
