package ministream.grader.explore.run;

import static ministream.grader.explore.run.Typed.SAMPLE;
import static ministream.grader.explore.run.Typed.de;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunOptionsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--window 60|--window: '60' is not a duration",
        "--key region|give either --window, or --gap",
        "--window 1m --gap 1m|give either --window, or --gap",
        "--gap 0|--gap must be at least 1ms",
        "--gap 1m --slide 5s|--slide does not go with --gap",
        "--gap 1m --offset 1h|--offset does not go with --gap",
        "--window day --offset 24h|--offset is a time of day",
        "--window 0|--window must be at least 1ms",
        "--window 1m --delay -5s|--delay must be at least 0",
        "--window 1d --slide 1s|more than 10000 windows",
        "--window 1m --agg sum|--agg sum needs --value",
        "--window 1m --mode eager|--mode must be accumulating, discarding or retracting",
        "--window 1m --early-count 0|--early-count must be at least 1",
        "--window 1m --early-every 5s|give --arrival",
        "--window 1m --zone Mars|--zone Mars is not a zone",
        "--window 1m --key shop|its columns are \"order\", \"region\", \"placed\", \"received\", \"amount\"",
        "--window 1m --html .|--html . is a folder",
        "--window 1m --late -|--late needs the name of a file",
        "--window 1m --late x --html ./x|name the same file"
      })
  void aBadOptionIsNamedAndNothingRuns(String options, String message) {
    Ran ran = de("run", SAMPLE, "--time placed", options);

    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains(message).hasLineCount(1);
    assertThat(ran.out()).isEmpty();
  }

  @Test
  void theInputIsNeverOverwrittenUnderAnyOfItsNames() throws IOException {
    Path input = Files.copy(SAMPLE, folder.resolve("in.csv"));
    Path link = Files.createLink(folder.resolve("link.csv"), input);

    for (Path name : List.of(input, link, folder.resolve("new/../in.csv"))) {
      for (Ran ran :
          List.of(
              de("run", input, "--time placed --window 1m --late", name),
              de("run", input, "--time placed --window 1m --html", name),
              de("replay", input, "--html", name))) {
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("would overwrite the input");
      }
    }
    assertThat(input).hasSameBinaryContentAs(SAMPLE);
  }

  @Test
  void aMissingFileLeavesAnEarlierLateFileAlone() throws IOException {
    Path late = Files.writeString(folder.resolve("late.csv"), "kept");

    assertThat(de("run", folder.resolve("none.csv"), "--time t --window 1m --late", late).err())
        .contains("none.csv: no such file");
    assertThat(late).hasContent("kept");
  }
}
