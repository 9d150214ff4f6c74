package ministream.tests.jobs;

import ministream.tests.jobs.Miss.Need;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import org.junit.jupiter.api.Test;

@Exercise("4.9a")
class RankingJobTest {
  private static final Needs<?> NEEDS = new Needs<>(new RankingJob(), 4);

  @Test
  @Rule("unusual")
  void noStreamMakesTheJobThrowAnException() {
    NEEDS.assertNothingThrown();
  }

  @Test
  @Rule("right")
  void theBoardEndsWithTheRightRankingOfEachHour() {
    NEEDS.assertMet(Need.RIGHT);
  }

  @Test
  @Rule("right")
  void theRankingsComeOutOfAWindow() {
    NEEDS.assertMet(Need.ON_YOUR_ENGINE);
  }

  @Test
  @Rule("prompt")
  void theBoardIsAtMost30SecondsBehindOnceAnHourHasEnded() {
    NEEDS.assertMet(Need.PROMPT);
  }

  @Test
  @Rule("unusual")
  void theNeedsAreAlsoMetOnUnusualStreams() {
    NEEDS.assertMetOnUnusualDays();
    if (NEEDS.meets(Need.RIGHT)) {
      Rush.check();
    }
  }

  @Test
  @Rule("tidy")
  void nothingIsKeptOfHoursThatAreLongPast() {
    NEEDS.assertBounded();
  }

  @Test
  @Rule("tidy")
  void anExceptionFromTheShopStopsTheRun() {
    NEEDS.assertAnExceptionStopsTheRun();
  }
}
