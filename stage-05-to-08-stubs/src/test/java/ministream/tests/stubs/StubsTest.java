package ministream.tests.stubs;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ministream.checkpoint.Checkpoints;
import ministream.commit.TwoPhaseCommit;
import ministream.recovery.Recovery;
import ministream.state.KeyedState;
import org.junit.jupiter.api.Test;

class StubsTest {
  @Test
  void eachStubSaysWhichStageItIs() {
    assertThatThrownBy(() -> KeyedState.process(null, null))
        .hasMessageMatching("stage 5 .* is a stub");
    assertThatThrownBy(() -> Checkpoints.barrierEvery(1))
        .hasMessageMatching("stage 6 .* is a stub");
    assertThatThrownBy(() -> Checkpoints.checkpointed(null, null, null))
        .hasMessageMatching("stage 6 .* is a stub");
    assertThatThrownBy(() -> Recovery.resume(null, null, null, null))
        .hasMessageMatching("stage 7 .* is a stub");
    assertThatThrownBy(() -> TwoPhaseCommit.sink(null, null))
        .hasMessageMatching("stage 8 .* is a stub");
  }
}
