package ministream.tests.watermark;

import ministream.tests.rules.Layer;
import ministream.tests.rules.StageRules;
import ministream.watermark.Watermarks;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  @Test
  void theStageKeepsTheRules() {
    StageRules.assertKeptBy(Layer.WATERMARKS, Watermarks.class);
  }
}
