package playground.stage4;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the playground's programs on the reference. */
class ProgramsTest {
  private static final long HOUR = 3_600_000;
  private static final List<Click> CLICKS = Click.generate();

  /** The capstone's output, computed without the engine. */
  private static List<String> asABatch(long delaySeconds) {
    SortedMap<Long, Map<String, Integer>> hours = new TreeMap<>();
    long newest = 0;
    int late = 0;
    for (Click click : CLICKS) {
      long hour = click.time() / HOUR;
      if (closes(newest, hour, delaySeconds)) {
        late++;
      } else {
        hours.computeIfAbsent(hour, any -> new TreeMap<>()).merge(click.item(), 1, Integer::sum);
      }
      newest = Math.max(newest, click.time());
    }
    List<String> lines = new ArrayList<>();
    hours.forEach(
        (hour, counts) -> {
          Click closing =
              CLICKS.stream()
                  .filter(click -> closes(click.time(), hour, delaySeconds))
                  .findFirst()
                  .orElse(CLICKS.get(CLICKS.size() - 1));
          counts.values().removeIf(count -> count < 1500);
          counts.forEach(
              (item, count) ->
                  lines.add(
                      "%s  %-6s %s, reported at %s"
                          .formatted(clock(hour * HOUR), item, count, clock(closing.arrival()))));
        });
    lines.add("late: " + late + " of 60000 clicks");
    return lines;
  }

  private static boolean closes(long time, long hour, long delaySeconds) {
    return time - delaySeconds * 1000 >= (hour + 1) * HOUR;
  }

  private static String clock(long time) {
    return Instant.ofEpochMilli(time).toString().substring(11, 19);
  }

  @ParameterizedTest
  @CsvSource({"10, 10:00, 966", "600, 08:00 10:00, 499", "2400, 08:00 10:00 12:00, 0"})
  void theCapstoneAgreesWithABatchJobAndWithItsAnswers(long delay, String lampHours, int late) {
    List<String> lines = new ArrayList<>();

    Capstone.run(CLICKS, Duration.ofSeconds(delay), lines::add);

    assertThat(lines).isEqualTo(asABatch(delay)).endsWith("late: " + late + " of 60000 clicks");
    assertThat(lines.stream().filter(line -> line.contains("lamp")).map(it -> it.substring(0, 5)))
        .containsExactly(lampHours.split(" "));
  }

  @Test
  void thePageShowsWhatTheBatchJobGets() throws IOException {
    assertThat(Files.readString(Path.of("src/main/workspace/playground/README.md")))
        .contains("```text\n" + String.join("\n", asABatch(10)) + "\n```");
  }

  @Test
  void theScaleCheckMeasuresEachLoad() {
    List<String> lines = new ArrayList<>();

    ScaleCheck.run(Duration.ofMillis(1), lines::add);

    assertThat(lines)
        .filteredOn(line -> line.matches("[a-z ]+ \\d+ ns +\\d+ ns +\\d+\\.\\d x .*"))
        .map(line -> line.split("  ", -1)[0])
        .hasSize(7)
        .contains("open windows", "sessions of one key", "sliding", "sliced");
  }

  @Test
  void theScaleCheckCallsOnlySteepGrowthAScan() {
    assertThat(ScaleCheck.fineUnlessSteep("a scan?").apply(1.8)).isEqualTo("fine");
    assertThat(ScaleCheck.fineUnlessSteep("a scan?").apply(9.5)).isEqualTo("too steep: a scan?");
  }
}
