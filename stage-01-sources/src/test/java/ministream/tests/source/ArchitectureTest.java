package ministream.tests.source;

import ministream.source.DataStream;
import ministream.tests.rules.Layer;
import ministream.tests.rules.StageRules;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  @Test
  void theStageKeepsTheRules() {
    StageRules.assertKeptBy(Layer.SOURCES, DataStream.class);
  }
}
