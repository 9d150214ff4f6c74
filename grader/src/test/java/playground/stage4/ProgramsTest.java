package playground.stage4;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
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
      if (newest - delaySeconds * 1000 >= (hour + 1) * HOUR) {
        late++;
      } else {
        hours.computeIfAbsent(hour, any -> new TreeMap<>()).merge(click.item(), 1, Integer::sum);
      }
      newest = Math.max(newest, click.time());
    }
    List<String> lines = new ArrayList<>();
    hours.forEach(
        (hour, counts) ->
            lines.add(
                counts.entrySet().stream()
                    .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                    .limit(3)
                    .map(count -> count.getKey() + " " + count.getValue())
                    .collect(
                        Collectors.joining(
                            ", ", String.format(Locale.ROOT, "%02d:00  ", hour % 24), ""))));
    lines.add("late: " + late + " of 60000 clicks");
    return lines;
  }

  @ParameterizedTest
  @CsvSource({"10, kettle, 966", "600, towel, 499", "2400, mug, 0"})
  void theCapstoneAgreesWithABatchJobAndWithItsAnswers(long delay, String thirdAtNoon, int late) {
    List<String> lines = new ArrayList<>();

    Capstone.run(CLICKS, Duration.ofSeconds(delay), lines::add);

    assertThat(lines).isEqualTo(asABatch(delay));
    assertThat(lines.get(4)).matches("12:00 .*, " + thirdAtNoon + " \\d+");
    assertThat(lines.get(6)).startsWith("late: " + late + " ");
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

    assertThat(lines.subList(2, lines.size()))
        .hasSize(3)
        .allMatch(line -> line.matches("[a-z ]+ \\d+ ns +\\d+ ns +\\d+\\.\\d x +1 to 2 x .*"));
  }

  @Test
  void theScaleCheckCallsOnlySteepGrowthAScan() {
    assertThat(ScaleCheck.result("open windows", 100, 180)).contains("1.8 x").endsWith("fine");
    assertThat(ScaleCheck.result("open windows", 100, 950)).contains("9.5 x", "too steep");
  }
}
