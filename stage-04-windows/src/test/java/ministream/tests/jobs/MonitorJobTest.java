package ministream.tests.jobs;

import ministream.tests.jobs.Miss.Need;
import ministream.tests.kit.Exercise;
import ministream.tests.kit.Rule;
import org.junit.jupiter.api.Test;

@Exercise("4.9b")
class MonitorJobTest {
  private static final Needs<?> NEEDS = new Needs<>(new MonitorJob(), 4);

  @Test
  @Rule("unusual")
  void noStreamMakesTheJobThrowAnException() {
    NEEDS.assertNothingThrown();
  }

  @Test
  @Rule("right")
  void theTableEndsEqualToTheBatchResult() {
    NEEDS.assertMet(Need.RIGHT);
  }

  @Test
  @Rule("right")
  void theTotalsComeOutOfAWindow() {
    NEEDS.assertMet(Need.ON_YOUR_ENGINE);
  }

  @Test
  @Rule("fresh")
  void aRowIsWrittenWithin30SecondsOrOnce10PaymentsWait() {
    NEEDS.assertMet(Need.FRESH);
  }

  @Test
  @Rule("fresh")
  void theTableGetsAtMostOneWriteForThreePayments() {
    NEEDS.assertMet(Need.SPARING);
  }

  @Test
  @Rule("alerts")
  void aTotalAboveTheLimitRaisesExactlyOneAlertWithin30Seconds() {
    NEEDS.assertMet(Need.ONE_ALERT);
  }

  @Test
  @Rule("dead-letters")
  void eachPaymentThatComesTooLateIsADeadLetterAndNoOtherIs() {
    NEEDS.assertMet(Need.DEAD_LETTERS);
  }

  @Test
  @Rule("unusual")
  void theNeedsAreAlsoMetOnUnusualStreams() {
    NEEDS.assertMetOnUnusualDays();
  }

  @Test
  @Rule("tidy")
  void nothingIsKeptOfPeriodsThatAreLongPast() {
    NEEDS.assertBounded();
  }

  @Test
  @Rule("tidy")
  void anExceptionFromTheShopStopsTheRun() {
    NEEDS.assertAnExceptionStopsTheRun();
  }
}
