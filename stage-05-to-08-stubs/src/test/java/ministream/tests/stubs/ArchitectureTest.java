package ministream.tests.stubs;

import ministream.state.KeyedState;
import ministream.tests.rules.Layer;
import ministream.tests.rules.StageRules;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  @Test
  void theStageKeepsTheRules() {
    StageRules.assertKeptBy(Layer.STUBS, KeyedState.class);
  }
}
