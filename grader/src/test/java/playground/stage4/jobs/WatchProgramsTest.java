package playground.stage4.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each program shows what its job is about, when it runs on the reference. */
class WatchProgramsTest {
  private final List<String> lines = new ArrayList<>();

  @Test
  void theRankingComesSoonAndIsThenCorrected() {
    WatchRanking.run(lines::add);

    assertThat(lines.get(1)).matches("09:00:[012]\\d  08:00  \\w+ \\d+, \\w+ \\d+, \\w+ \\d+");
    assertThat(lines).anyMatch(line -> line.matches("09:3\\d:\\d\\d  08:00 .*"));
  }

  @Test
  void theMonitorWritesRaisesAnAlertAndListsDeadLetters() {
    WatchMonitor.run(lines::add);

    assertThat(lines).filteredOn(line -> line.endsWith("ALERT        busy     08:00")).hasSize(1);
    assertThat(String.join("\n", lines)).contains("write        quiet", "DEAD LETTER");
  }

  @Test
  void theServiceLevelIsMet() {
    WatchServiceLevel.run(lines::add);

    assertThat(lines.get(1)).matches("08:31:[012]\\d  depot 0  ON_TIME +\\d");
    assertThat(lines.get(lines.size() - 1)).matches(".*\\([01]\\.\\d%\\), and \\d\\d panes .*");
  }
}
