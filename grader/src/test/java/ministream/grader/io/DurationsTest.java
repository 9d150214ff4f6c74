package ministream.grader.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
  @ParameterizedTest
  @CsvSource({
    "0,0,0",
    "500ms,500,500ms",
    "1.5s,1500,1500ms",
    "120s,120000,2m",
    "-1H,-3600000,-1h",
    "1d,86400000,1d"
  })
  void aDurationIsReadAndWrittenInItsLargestUnit(String text, long millis, String written) {
    assertThat(Durations.parse("--offset", text, Long.MIN_VALUE)).isEqualTo(millis);
    assertThat(Durations.write(millis)).isEqualTo(written);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "5", "1M", "1w", "0.5ms", "99999999999999d"})
  void whatIsUnclearOrTooLongIsRefused(String text) {
    assertThatExceptionOfType(BadInput.class)
        .isThrownBy(() -> Durations.parse("--delay", text, 0))
        .withMessageStartingWith("--delay: '" + text + "'");
  }
}
