package ministream.tests.keyby;

import ministream.keyby.Keys;
import ministream.tests.rules.Layer;
import ministream.tests.rules.StageRules;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  @Test
  void theStageKeepsTheRules() {
    StageRules.assertKeptBy(Layer.KEYBY, Keys.class);
  }
}
