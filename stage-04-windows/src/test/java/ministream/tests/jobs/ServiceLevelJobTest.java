package ministream.tests.jobs;

import ministream.tests.jobs.Miss.Need;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import org.junit.jupiter.api.Test;

@Exercise("4.9c")
class ServiceLevelJobTest {
  private static final Needs<?> NEEDS = new Needs<>(new ServiceLevelJob(), 64);

  @Test
  @Rule("unusual")
  void noStreamMakesTheJobThrowAnException() {
    NEEDS.assertNothingThrown();
  }

  @Test
  @Rule("complete")
  void noCounterIsTooHighAndUnder2PercentOfTheScansAreLost() {
    NEEDS.assertMet(Need.NEARLY_COMPLETE);
  }

  @Test
  @Rule("prompt")
  void aMinuteIsCountedWithin30SecondsOfItsEnd() {
    NEEDS.assertMet(Need.PROMPT);
  }

  @Test
  @Rule("small")
  void atMost120PanesAreInMemory() {
    NEEDS.assertMet(Need.SMALL);
  }

  @Test
  @Rule("unusual")
  void theNeedsAreAlsoMetOnUnusualStreams() {
    NEEDS.assertMetOnUnusualDays();
  }

  @Test
  @Rule("tidy")
  void nothingIsKeptOfMinutesThatAreLongPast() {
    NEEDS.assertBounded();
  }

  @Test
  @Rule("tidy")
  void anExceptionFromTheShopStopsTheRun() {
    NEEDS.assertAnExceptionStopsTheRun();
  }
}
