package ministream.grader.explore.eventfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import ministream.grader.io.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeColumnTest {
  private final Trial trial = new Trial();

  private Instant timeOf(String cell) throws IOException {
    return Instant.ofEpochMilli(
        trial.events("key,time,value\na,\"" + cell + "\",1\n").get(0).time());
  }

  /** Two parsers read ISO times, and the quick one must never give another answer. */
  @Test
  void theLibraryAndThePatternsAgreeOnDamagedTimes() {
    ZoneId zone = ZoneId.of("Europe/Vienna");
    String[] times = {"2026-03-29T02:30:59.25+05:30", "2016-12-31 23:59:50Z", "2026-02-28T09:00"};
    String damage = "0123456789-+:.,TtZz /";
    SplittableRandom random = new SplittableRandom(8);
    int read = 0;
    for (int round = 0; round < 5000; round++) {
      StringBuilder text = new StringBuilder(times[round % times.length]);
      for (int hits = random.nextInt(3); hits > 0; hits--) {
        int at = random.nextInt(text.length());
        text.replace(
            at, at + random.nextInt(2), "" + damage.charAt(random.nextInt(damage.length())));
      }
      String cell = text.substring(0, Math.min(text.length(), random.nextInt(1, 60))).strip();

      Object quick = outcome(() -> new Dates().iso(cell, zone));

      assertThat(quick).as(cell).isEqualTo(outcome(() -> Dates.byPatterns(cell, zone)));
      read += quick instanceof Optional<?> time && time.isPresent() ? 1 : 0;
    }
    assertThat(read).isGreaterThan(1000);
  }

  private static Object outcome(Callable<Optional<Instant>> reading) {
    try {
      return reading.call();
    } catch (Exception e) {
      return e.toString();
    }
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
    "yyyyMMddHHmmss,20260314090005,2026-03-14T09:00:05Z",
    "EEE dd/MM/yy,Fri 31/12/99,1999-12-31T00:00:00Z",
    "yyMMdd HHmmss,680101 000001,2068-01-01T00:00:01Z",
    "ddMMuu,010169,1969-01-01T00:00:00Z",
    "yyyyMMdd-H:m:s:S,20260314-9:0:5:1,2026-03-14T09:00:05.001Z",
    "dd.MM.yyyy HH:mm[XXX],25.10.2026 02:30+02:00,2026-10-25T00:30:00Z",
    "yyyy-MM-dd HH:mm vvvv,2026-07-14 12:00 Pacific Time,2026-07-14T19:00:00Z",
    "yyyyMMdd-H:m:s:SSS,20260314-9:0:5:11,2026-03-14T09:00:05.011Z",
    "yyyyMMdd-H:m:s:SSS,20260314-9:0:5:100,2026-03-14T09:00:05.100Z",
    "yyyyMMdd-H:m:s:SSS,20260314-9:0:5:007,2026-03-14T09:00:05.007Z",
    "yyyy-MM-dd HH:mm zzzz,2026-07-14 12:00 Pacific Standard Time,2026-07-14T20:00:00Z"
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
    "d/M/y,3/4/99,for two digits",
    "yyyyMMdd H:m:s.SSS,20260314 9:0:5.11,does not fit --time-format",
    "%d/%b,03/04,is not a pattern"
  })
  void aPatternThatDoesNotFitIsRefused(String pattern, String cell, String message) {
    trial.format = Optional.of(pattern);

    assertThatThrownBy(() -> timeOf(cell))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({
    "Europe/London,2026-07-14 12:00 BST,2026-07-14T11:00:00Z",
    "Europe/London,2026-01-14 12:00 bst,2026-01-14T11:00:00Z",
    "Europe/London,2026-07-14 12:00 GMT,2026-07-14T12:00:00Z",
    "Europe/Dublin,2026-07-14 12:00 IST,2026-07-14T11:00:00Z",
    "Asia/Kolkata,2026-07-14 12:00 IST,2026-07-14T06:30:00Z",
    "Asia/Jerusalem,2026-01-14 12:00 IST,2026-01-14T10:00:00Z",
    "Asia/Shanghai,2026-07-14 12:00 CST,2026-07-14T04:00:00Z",
    "America/Chicago,2026-07-14 12:00 CST,2026-07-14T18:00:00Z",
    "America/New_York,2026-07-14 12:00 EST,2026-07-14T17:00:00Z",
    "America/New_York,2026-11-01 01:30 EDT,2026-11-01T05:30:00Z",
    "America/New_York,2026-11-01 01:30 EST,2026-11-01T06:30:00Z",
    "Europe/Vienna,2026-10-25 02:30 CEST,2026-10-25T00:30:00Z",
    "Europe/Vienna,2026-10-25 02:30 CET,2026-10-25T01:30:00Z",
    "UTC,2026-07-14 12:00 EST,2026-07-14T17:00:00Z",
    "UTC,2026-07-14 12:00 CET,2026-07-14T11:00:00Z",
    "Asia/Manila,2026-07-14 12:00 PDT,2026-07-14T19:00:00Z",
    "Africa/Windhoek,2026-07-14 12:00 CAT,2026-07-14T10:00:00Z",
    "Europe/Lisbon,1994-01-14 12:00 WET,1994-01-14T12:00:00Z",
    "America/Mexico_City,2021-07-14 12:00 CDT,2021-07-14T17:00:00Z",
    "Asia/Amman,2026-01-14 12:00 EET,2026-01-14T10:00:00Z",
    "Africa/Windhoek,2026-07-14 12:00 WAT,2026-07-14T11:00:00Z",
    "UTC,2026-07-14 12:00 Europe/London,2026-07-14T11:00:00Z",
    "UTC,2026-07-14 12:00 GMT+02:00,2026-07-14T10:00:00Z"
  })
  void aZonesAbbreviationIsOneOffset(String zone, String cell, Instant time) throws IOException {
    trial.zone = zone;
    trial.format = Optional.of("yyyy-MM-dd HH:mm z");

    assertThat(timeOf(cell)).isEqualTo(time);
  }

  @ParameterizedTest
  @CsvSource({
    "UTC,BST",
    "UTC,IST",
    "Europe/London,CST",
    "+05:30,PST",
    "Asia/Shanghai,CDT",
    "Asia/Kolkata,IDT",
    "America/Chihuahua,CST"
  })
  void anAbbreviationWithSeveralMeaningsStopsTheRunAndAsksForTheZone(String zone, String name) {
    trial.zone = zone;
    trial.format = Optional.of("EEE MMM d HH:mm z yyyy");
    trial.skipping = true;

    assertThatThrownBy(() -> timeOf("Wed Jul 14 12:00 " + name + " 2021"))
        .hasMessageContainingAll(name, "give the --zone");
  }

  /** Which names Java knows depends on its version: 17 knows BRT, and 25 does not. */
  @Test
  void aZoneNameThatJavaDoesNotKnowIsNamedAsTheCauseAndCanBeWrittenIntoThePattern()
      throws IOException {
    trial.format = Optional.of("yyyy-MM-dd HH:mm z");
    assertThatThrownBy(() -> timeOf("2026-07-14 12:00 QQT"))
        .hasMessageContainingAll("no zone name that this Java knows", "--zone");
    assertThatThrownBy(() -> timeOf("2026-07-14 noon CET")).hasMessageNotContaining("zone name");

    trial.format = Optional.of("yyyy-MM-dd HH:mm 'QQT'");
    trial.zone = "-03:00";
    assertThat(timeOf("2026-07-14 12:00 QQT")).isEqualTo("2026-07-14T15:00:00Z");
  }

  /** Which region Java takes such a name for depends on its version. */
  @ParameterizedTest
  @ValueSource(strings = {"British Summer Time", "Irish Standard Time"})
  void aNameThatIsWrittenOutIsReadRightlyOrAsksForTheZone(String name) throws IOException {
    trial.format = Optional.of("yyyy-MM-dd HH:mm zzzz");
    try {
      assertThat(timeOf("2026-07-14 12:00 " + name)).isEqualTo("2026-07-14T11:00:00Z");
    } catch (BadInput refusal) {
      assertThat(refusal).hasMessageContaining("give the --zone");
    }
  }

  private List<String> daysOf(String... cells) throws IOException {
    trial.format = Optional.of("MMM d HH:mm");
    return trial
        .events("key,value,time\na,1," + String.join(" 00:00\na,1,", cells) + " 00:00")
        .stream()
        .map(event -> Instant.ofEpochMilli(event.time()).toString().substring(0, 10))
        .toList();
  }

  @Test
  void theYearFollowsALogOverNewYearAndAStragglerBack() throws IOException {
    trial.year = Optional.of(2027);

    assertThat(daysOf("Mar  3", "Dec 31", "Jan  1", "Dec 31", "Jan  2", "Feb 29"))
        .containsExactly(
            "2027-03-03", "2027-12-31", "2028-01-01", "2027-12-31", "2028-01-02", "2028-02-29");
    assertThat(trial.warnings).isEmpty();
  }

  @Test
  void aLongStepBackIsTheNextYearAndSaysSo() throws IOException {
    trial.year = Optional.of(2026);

    assertThat(daysOf("Jun 14", "Mar 1")).containsExactly("2026-06-14", "2027-03-01");
    assertThat(trial.warnings).singleElement().asString().contains("Mar 1", "2027");
  }

  @Test
  void aYearIsAskedForAndIsRefusedBesideAnother() {
    assertThatThrownBy(() -> daysOf("Jun 14")).hasMessageContaining("--year");
    trial.year = Optional.of(2026);
    assertThatThrownBy(() -> daysOf("Feb 28", "Feb 29")).hasMessageContaining("not a leap year");
    trial.format = Optional.of("d MMM yy");
    assertThatThrownBy(() -> timeOf("1 Jun 26")).hasMessageContaining("--time-format has one");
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
