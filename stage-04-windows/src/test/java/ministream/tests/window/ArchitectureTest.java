package ministream.tests.window;

import ministream.tests.rules.Layer;
import ministream.tests.rules.StageRules;
import ministream.window.Windows;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  @Test
  void theStageKeepsTheRules() {
    StageRules.assertKeptBy(Layer.WINDOWS, Windows.class);
  }
}
