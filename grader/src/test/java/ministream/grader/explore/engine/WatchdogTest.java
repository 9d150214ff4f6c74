package ministream.grader.explore.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class WatchdogTest {
  private final Watchdog watchdog = new Watchdog(Duration.ofMillis(50));
  private final AtomicBoolean over = new AtomicBoolean();

  private boolean loop() {
    while (!over.get()) {
      Thread.onSpinWait();
    }
    return true;
  }

  @Test
  void aLoopIsGivenUpOnAndItsPlaceIsKnown() {
    try {
      assertThatThrownBy(() -> watchdog.run(this::loop))
          .cause()
          .isInstanceOf(TimeoutException.class)
          .hasMessageContaining("endless loop")
          .hasStackTraceContaining("WatchdogTest.loop");
    } finally {
      over.set(true);
    }
  }

  @Test
  void workThatMakesProgressMayUseMoreThanTheLimit() throws Exception {
    long until = System.nanoTime() + Duration.ofMillis(400).toNanos();

    String result =
        watchdog.run(
            () -> {
              while (System.nanoTime() < until) {
                watchdog.progressed();
              }
              return "done";
            });

    assertThat(result).isEqualTo("done");
  }
}
