package ministream.grader.explore.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import ministream.grader.explore.eventfile.FileEvent;
import ministream.grader.io.Durations;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import org.junit.jupiter.api.Test;

class LatenessTest {
  private static final Job TENS = Job.of(Layout.tumbling(10, 0), 0);

  @Test
  void theAdvisedDelaysAreTheLeastThatKeepTheRows() {
    SplittableRandom random = new SplittableRandom(11);
    for (int round = 0; round < 25; round++) {
      Job job = RandomScenarios.job(random);
      long[] times = LongStream.range(-200, 400).map(time -> time - random.nextLong(90)).toArray();
      int late = lateRows(job, 3, times).size();

      List<Long> delays = delaysIn(advice(job, 3, times).get(0));

      long most = delays.get(0);
      long all = delays.get(delays.size() - 1);
      assertThat(lateRows(job, all, times)).isEmpty();
      assertThat(lateRows(job, all - 1, times)).isNotEmpty();
      assertThat(lateRows(job, most, times)).hasSizeLessThanOrEqualTo(late / 100);
      assertThat(lateRows(job, most - 1, times)).hasSizeGreaterThan(late / 100);
    }
  }

  @Test
  void theAdvisedDelayIsEnoughForSessionsAndCalendars() {
    SplittableRandom random = new SplittableRandom(12);
    Layout days = Layout.calendar(Layout.Kind.DAY, ZoneId.of("Europe/Vienna"));
    for (Layout layout : List.of(Layout.sessions(3), Layout.sessions(60_000), days)) {
      Job job = Job.of(layout, 2);
      long size = layout.size();
      long[] times =
          LongStream.range(0, 300).map(time -> time * size - random.nextLong(20 * size)).toArray();

      List<Long> delays = delaysIn(advice(job, 0, times).get(0));

      assertThat(lateRows(job, delays.get(delays.size() - 1), times)).isEmpty();
    }
  }

  @Test
  void withoutLateRowsThereIsNoAdvice() {
    assertThat(advice(TENS, 0, 5, 3, 12, 11)).isEmpty();
  }

  @Test
  void aSingleFarFutureTimeIsPointedOutWhereverItIs() {
    assertThat(advice(TENS, 0, 1, 5, 9000, 12, 25, 31))
        .last()
        .asString()
        .contains("Line 3 has the time 9000", "made 3 rows late");
    assertThat(advice(TENS, 0, 9000, 12))
        .last()
        .asString()
        .contains("Line 1 has", "made 1 row late");
    assertThat(advice(TENS, 0, 1, 200, 12, 25, 31, 205, 210))
        .last()
        .asString()
        .contains("Line 2 has");
  }

  @Test
  void aStragglerOrAGapInTheDataIsNotBlamedOnTheRowBefore() {
    assertThat(advice(TENS, 0, 1000, 1010, 3, 4, 5)).noneMatch(line -> line.startsWith("Line"));
    assertThat(advice(TENS, 0, 1, 5, 9000, 7, 9001, 9002))
        .noneMatch(line -> line.startsWith("Line"));
  }

  @Test
  void aFileThatRunsBackwardsIsToldFromOneThatIsShuffled() {
    SplittableRandom random = new SplittableRandom(13);
    long[] backwards = LongStream.range(0, 99).map(row -> -9 * row - random.nextLong(15)).toArray();

    assertThat(advice(TENS, 0, backwards)).first().asString().contains("runs backwards");
    assertThat(advice(TENS, 0, 30, 30, 20, 20, 10)).first().asString().contains("runs backwards");
    assertThat(advice(TENS, 0, random.longs(99, 0, 900).toArray()).get(0)).startsWith("--delay");
    assertThat(advice(TENS, 900, 30, 20, 10)).isEmpty();
  }

  private static List<String> advice(Job job, long delay, long... times) {
    Lateness lateness = new Lateness(job, delay);
    Set<Integer> late = lateRows(job, delay, times);
    for (int row = 0; row < times.length; row++) {
      FileEvent event =
          new FileEvent(row + 1L, "a", times[row], BigDecimal.ONE, OptionalLong.empty(), List.of());
      lateness.observe(event);
      if (late.contains(row)) {
        lateness.wasLate(event);
      }
    }
    return lateness.advice(Long::toString);
  }

  private static Set<Integer> lateRows(Job job, long delay, long[] times) {
    List<Step> input = new ArrayList<>();
    for (long time : times) {
      input.add(new Step.Arrival(Literal.of("a"), time, Literal.of(1)));
      input.add(new Step.WatermarkAt(time - delay));
    }
    return BatchOracle.run(new Scenario("", job, input)).late().stream()
        .map(event -> event.at() / 2)
        .collect(Collectors.toSet());
  }

  private static List<Long> delaysIn(String sentence) {
    return Pattern.compile("--delay (\\w+)")
        .matcher(sentence)
        .results()
        .map(found -> Durations.parse("--delay", found.group(1), 0))
        .toList();
  }
}
