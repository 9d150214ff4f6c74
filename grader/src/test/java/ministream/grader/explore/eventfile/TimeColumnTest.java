package ministream.grader.explore.eventfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import ministream.grader.io.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeColumnTest {
  private final Trial trial = new Trial();

  private Instant timeOf(String cell) throws IOException {
    return Instant.ofEpochMilli(
        trial.events("key,time,value\na,\"" + cell + "\",1\n").get(0).time());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2026-03-14T09:00:05Z|2026-03-14T09:00:05Z",
        "2026-03-14T09:00:05|2026-03-14T08:00:05Z",
        "2026-07-14 09:00|2026-07-14T07:00:00Z",
        "2026-03-14|2026-03-13T23:00:00Z",
        "2026/3/14 9:00:05 UTC|2026-03-14T09:00:05Z",
        "2026-03-14 09:00:05,25 +0530|2026-03-14T03:30:05.250Z",
        "2026-03-14t09:00:05.123999999999-05|2026-03-14T14:00:05.123Z",
        "2026-03-14T09:00:05+09:00[Asia/Tokyo]|2026-03-14T00:00:05Z",
        "20260314T090005Z|2026-03-14T09:00:05Z",
        "1969-12-31T23:59:59.9999Z|1969-12-31T23:59:59.999Z"
      })
  void anIsoTimeIsInItsOwnZoneOrElseInTheGivenOne(String cell, Instant time) throws IOException {
    trial.zone = "Europe/Vienna";

    assertThat(timeOf(cell)).isEqualTo(time);
  }

  @ParameterizedTest
  @CsvSource({
    "S,1773478805.25,1773478805250",
    "MS,1773478805250,1773478805250",
    "US,1773478805250999,1773478805250",
    "NS,1773478805250999999,1773478805250",
    "US,-1,-1",
    "MS,17,17"
  })
  void aNumberIsInTheGivenUnitAndRoundedDown(EpochUnit unit, String cell, long millis)
      throws IOException {
    trial.unit = unit;

    assertThat(timeOf(cell).toEpochMilli()).isEqualTo(millis);
    assertThat(trial.warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "1773478805,--time-unit s",
    "1773478805250999,--time-unit us",
    "1773478805250999999,--time-unit ns",
    "20260314090005,--time-format yyyyMMddHHmmss",
    "1.77348E+12,has lost digits"
  })
  void aNumberThatLooksLikeSomethingElseGetsAWarning(String cell, String warning)
      throws IOException {
    timeOf(cell);

    assertThat(trial.warnings).singleElement().asString().contains(warning);
  }

  @ParameterizedTest
  @CsvSource({
    "03/04/2026,give --time-format",
    "13.04.26 09:00,give --time-format",
    "4 March 2026,another form needs --time-format",
    "2026-02-30T00:00,is not a real time",
    "2026-03-29T02:30,never happened in Europe/Vienna",
    "2026-10-25T02:30,happened twice in Europe/Vienna"
  })
  void aTimeIsNeverGuessed(String cell, String message) {
    trial.zone = "Europe/Vienna";

    assertThatThrownBy(() -> timeOf(cell))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({
    "dd/MM/yyyy,03/04/2026,2026-04-03T00:00:00Z",
    "M/d/uuuu h:mm a,3/4/2026 1:05 pm,2026-03-04T13:05:00Z",
    "dd/MMM/yyyy:HH:mm:ss Z,14/Mar/2026:09:00:05 +0100,2026-03-14T08:00:05Z",
    "yyyyMMddHHmmss,20260314090005,2026-03-14T09:00:05Z"
  })
  void aPatternSaysHowToReadOtherForms(String pattern, String cell, Instant time)
      throws IOException {
    trial.format = Optional.of(pattern);

    assertThat(timeOf(cell)).isEqualTo(time);
  }

  @ParameterizedTest
  @CsvSource({
    "dd/MM/yyyy,31/04/2026,does not fit --time-format",
    "dd/MM/yyyy hh:mm,03/04/2026 09:30,hh with a for AM and PM",
    "dd/mm/yyyy,03/04/2026,It needs yyyy",
    "%d/%b,03/04,is not a pattern"
  })
  void aPatternThatDoesNotFitIsRefused(String pattern, String cell, String message) {
    trial.format = Optional.of(pattern);

    assertThatThrownBy(() -> timeOf(cell))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @Test
  void aNumberAmongDatesIsABadRow() {
    assertThatThrownBy(() -> trial.read("key,time,value\na,2026-03-14,1\na,0,1\n"))
        .hasMessageContaining("line 3, column \"time\": \"0\" is not an ISO 8601 time");
  }

  @Test
  void theArrivalNeedNotFollowThePattern() throws IOException {
    trial.format = Optional.of("dd.MM.yyyy");
    trial.arrival = Optional.of("seen");

    assertThat(trial.events("key,time,value,seen\na,02.01.1970,1,99\n").get(0).arrival())
        .hasValue(99);
  }
}
