package ministream.grader.explore.run;

import static ministream.grader.explore.run.Typed.SAMPLE;
import static ministream.grader.explore.run.Typed.SAMPLE_OPTIONS;
import static ministream.grader.explore.run.Typed.de;
import static ministream.grader.explore.run.Typed.resultsOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import ministream.grader.fixtures.Ran;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunIT {
  @TempDir Path folder;

  private Path file(CharSequence text) throws IOException {
    return Files.writeString(folder.resolve("events"), text);
  }

  @Test
  void theSampleFiresOnTimeAndLateAndLosesOneRow() {
    Path late = folder.resolve("new/late.csv");

    Ran ran = de("run", SAMPLE, SAMPLE_OPTIONS, "--check --late", late);

    assertThat(ran.status()).isZero();
    assertThat(ran.out())
        .isEqualTo(
            """
            key,start,end,type,result
            north,2026-03-14T09:00:00Z,2026-03-14T09:01:00Z,ON_TIME,23.85
            south,2026-03-14T09:00:00Z,2026-03-14T09:01:00Z,ON_TIME,8.2
            south,2026-03-14T09:00:00Z,2026-03-14T09:01:00Z,LATE,13.8
            north,2026-03-14T09:01:00Z,2026-03-14T09:02:00Z,ON_TIME,3
            south,2026-03-14T09:01:00Z,2026-03-14T09:02:00Z,ON_TIME,30.9
            north,2026-03-14T09:02:00Z,2026-03-14T09:03:00Z,ON_TIME,3.4
            south,2026-03-14T09:02:00Z,2026-03-14T09:03:00Z,ON_TIME,14.75
            """);
    assertThat(ran.err())
        .contains(
            "12 events, 7 firings, 1 late, 0 unassigned, 0 skipped",
            "--delay 25001ms",
            "This is the reference engine",
            "agrees on all 12 events, with the reference engine");
    assertThat(late)
        .hasContent(
            "order,region,placed,received,amount\n1009,north,2026-03-14T09:00:35Z,2026-03-14T09:02:02Z,9.99\n");
  }

  @ParameterizedTest
  @CsvSource({"count,3", "sum,0.4", "min,0.1", "max,0.2", "mean,0.1333333333333333"})
  void aggregatesAreDecimal(String aggregate, String result) throws IOException {
    Ran ran =
        de(
            "run",
            file("t,v\n1,0.10\n2,0.2\n3,1e-1\n"),
            "--time t --value v --window 1s --check --agg",
            aggregate);

    assertThat(resultsOf(ran)).containsExactly("all,0,1000,ON_TIME," + result);
    assertThat(ran.status()).isZero();
  }

  @Test
  void jsonLinesGoInAndOutWithNumericKeysInOrderAndTimesInTheirUnit() throws IOException {
    String lateRow = "{\"k\": 2, \"t\": 0.5, \"note\": [1]}";
    Path events =
        file(
            "{\"k\":10,\"t\":1}\n{\"k\":\"a\\\"\\u001b\",\"t\":1}\n{\"k\":2,\"t\":1.25}\n{\"k\":2,\"t\":1.75}\n"
                + lateRow);

    Ran ran =
        de(
            "run",
            events,
            "--key k --time t --time-unit s --window 1500ms --slide 2s --format jsonl --late",
            folder.resolve("late"));

    assertThat(ran.out())
        .isEqualTo(
            """
            {"key":"2","start":0,"end":1.5,"type":"ON_TIME","result":1}
            {"key":"10","start":0,"end":1.5,"type":"ON_TIME","result":1}
            {"key":"a\\"\\u001B","start":0,"end":1.5,"type":"ON_TIME","result":1}
            """);
    assertThat(ran.err()).contains("5 events, 3 firings, 1 late, 1 unassigned");
    assertThat(folder.resolve("late")).hasContent(lateRow);
  }

  @Test
  void textStaysTextOnATerminalInASpreadsheetAndInAPage() throws IOException {
    Path events =
        file(
            "k;t;v\n=A1;2026-03-14 09:00;-1,5\n\"\033[2J\n<b>\";2026-03-14 09:00;2\n-7;2026-03-14 11:00;3\n@x;2026-03-14 09:00;-4,5\n");
    String options = "--key k --time t --value v --agg sum --window 1h --zone europe/vienna";

    Ran table = Typed.onATerminal("run", events, options);
    Ran csv =
        de(
            "run",
            events,
            options,
            "--late",
            folder.resolve("late"),
            "--html",
            folder.resolve("page"));

    assertThat(table.out())
        .isEqualTo(
            """
            key             start                      end                        type            result
            \\u001b[2J\\n<b>  2026-03-14T09:00:00+01:00  2026-03-14T10:00:00+01:00  ON_TIME              2
            =A1             2026-03-14T09:00:00+01:00  2026-03-14T10:00:00+01:00  ON_TIME           -1.5
            -7              2026-03-14T11:00:00+01:00  2026-03-14T12:00:00+01:00  ON_TIME              3
            """);
    assertThat(csv.out()).contains("\n'=A1,", ",-1.5\n", "\n-7,").doesNotContain("\033");
    assertThat(folder.resolve("late")).hasContent("k;t;v\n'@x;2026-03-14 09:00;-4,5\n");
    assertThat(Jsoup.parse(folder.resolve("page")).select("b")).isEmpty();
  }

  @Test
  void anArrivalColumnDrivesEarlyFiringsAndRetractions() throws IOException {
    Ran ran =
        de(
            "run",
            file("t,seen\n1,100\n2,104\n3,105\n12,106\n"),
            "--time t --arrival seen --window 10ms --early-every 5ms --mode retracting");

    assertThat(resultsOf(ran))
        .containsExactly(
            "all,0,10,EARLY,2",
            "all,0,10,RETRACTION,2",
            "all,0,10,ON_TIME,3",
            "all,10,20,ON_TIME,1");
    assertThat(ran.err()).contains("3 firings and 1 retraction,");
  }

  @Test
  void anEventThatBridgesTwoSessionsRetractsBoth() throws IOException {
    Ran ran =
        de(
            "run",
            file("t,v\n0,5\n20,3\n50,1\n10,4\n"),
            "--time t --value v --agg min --gap 10ms --lateness 1s --mode retracting --check --html",
            folder.resolve("page"));

    assertThat(resultsOf(ran.exited(0)))
        .containsExactly(
            "all,0,10,ON_TIME,5",
            "all,20,30,ON_TIME,3",
            "all,0,10,RETRACTION,5",
            "all,20,30,RETRACTION,3",
            "all,0,30,LATE,3",
            "all,50,60,ON_TIME,1");
    assertThat(Jsoup.parse(folder.resolve("page")).select("svg").text())
        .contains("gap 10ms", "merges [0, 10) and [20, 30) into [0, 30)");
  }

  @ParameterizedTest
  @CsvSource({
    "day,2026-03-29T00:00:00+01:00,2026-03-30T00:00:00+02:00",
    "Week,2026-03-23T00:00:00+01:00,2026-03-30T00:00:00+02:00",
    "month,2026-03-01T00:00:00+01:00,2026-04-01T00:00:00+02:00"
  })
  void calendarWindowsFollowTheZonesClocks(String unit, String start, String end)
      throws IOException {
    Path events = file("t\n2026-03-29 00:30\n2026-03-29 23:30\n2026-04-02\n2026-03-29 12:00\n");

    Ran ran = de("run", events, "--time t --zone Europe/Vienna --check --window", unit);

    assertThat(resultsOf(ran.exited(0)))
        .hasSize(2)
        .startsWith("all,%s,%s,ON_TIME,2".formatted(start, end));
    assertThat(ran.err()).contains("1 late", "would have kept").doesNotContain("warning");
  }

  @Test
  void aWindowOfOneDayStaysADayOfUtcAndSaysSo() throws IOException {
    Ran ran = de("run", file("t\n2026-03-14 00:30\n"), "--time t --zone Europe/Vienna --window 1d");

    assertThat(resultsOf(ran))
        .containsExactly("all,2026-03-13T01:00:00+01:00,2026-03-14T01:00:00+01:00,ON_TIME,1");
    assertThat(ran.err()).contains("are UTC's", "write --window day");
    assertThat(
            de(
                    "run",
                    file("t\n2026-03-14 00:30\n"),
                    "--time t --zone Europe/Vienna --window 1d --offset 18h")
                .err())
        .contains("write --window day");
  }

  @Test
  void aDayCanStartAtALocalTimeOnBothSidesOfAChangeOfTheClocks() throws IOException {
    Path events = file("t\n2026-10-24 05:59\n2026-10-24 06:00\n2026-10-25 05:59\n");

    assertThat(
            resultsOf(de("run", events, "--time t --zone Europe/Vienna --window day --offset 6h")))
        .containsExactly(
            "all,2026-10-23T06:00:00+02:00,2026-10-24T06:00:00+02:00,ON_TIME,1",
            "all,2026-10-24T06:00:00+02:00,2026-10-25T06:00:00+01:00,ON_TIME,2");
  }

  @Test
  void aBadRowEndsTheRunAfterTheResultsBeforeItOrIsSkipped() throws IOException {
    Path events = file("t\n1\n12\nsoon\n13\n");

    Ran stopped = de("run", events, "--time t --window 10ms");
    Ran skipped = de("run", events, "--time t --window 10ms --skip-bad-rows");

    assertThat(stopped.status()).isEqualTo(2);
    assertThat(resultsOf(stopped)).containsExactly("all,0,10,ON_TIME,1");
    assertThat(stopped.err()).contains("line 4, column \"t\"");
    assertThat(resultsOf(skipped)).containsExactly("all,0,10,ON_TIME,1", "all,10,20,ON_TIME,2");
    assertThat(skipped.err()).contains("0 unassigned, 1 skipped");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void theAdvisedCommandReversesAFileThatRunsBackwards() throws Exception {
    Path events = file("Title\nt\n30\n20\n10");
    String command = de("run", events, "--time t --window 10ms").err().lines().toList().get(3);

    Path reversed = file(Ran.in(folder, "sh", "-c", command + " < events").exited(0).out());

    assertThat(de("run", reversed, "--time t --window 10ms").err()).contains("3 firings, 0 late");
  }

  @Test
  void aLogsLateRowsCanBeRunAgain() throws IOException {
    Path late = folder.resolve("late");
    String options = "--time t --key k --window 10ms";

    de("run", file("#Fields: t k\n30 a\n1 \"b c\"\n"), options, "--late", late).exited(0);

    assertThat(resultsOf(de("run", late, options))).containsExactly("b c,0,10,ON_TIME,1");
  }

  @Test
  void aFileWithOnlyAHeaderGivesOnlyAHeader() throws IOException {
    Ran ran = de("run", file("t\n"), "--time t --window 1s --check --html", folder.resolve("page"));

    assertThat(ran.status()).isZero();
    assertThat(ran.out()).isEqualTo("key,start,end,type,result\n");
    assertThat(folder.resolve("page")).content().contains("0 events");
  }

  /** There are more rows than a batch holds, and more firings than the printer does. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "--window 40ms --slide 15ms --offset -7ms --lateness 20ms --mode retracting --early-count 2 --early-every 9ms",
        "--window 10ms --slide 25ms --delay 5ms --mode discarding --early-every 0",
        "--window 50ms --slide 15ms --offset 4ms --delay 5ms --lateness 11ms",
        "--gap 9ms --delay 5ms --lateness 20ms --mode retracting --early-count 2 --early-every 9ms"
      })
  void theOracleAgreesOnDisorderedEvents(String options) throws IOException {
    SplittableRandom random = new SplittableRandom(3);
    StringBuilder text = new StringBuilder("k,t,seen,v\n");
    for (int row = 0; row < 9000; row++) {
      text.append(
          "%s,%s,%s,%s.5\n"
              .formatted(
                  random.nextInt(12), row - 500 - random.nextInt(90), row, random.nextInt(-9, 9)));
    }

    Ran ran =
        de(
            "run",
            file(text),
            "--key k --time t --arrival seen --value v --agg mean --check",
            options);

    assertThat(ran.err()).contains("agrees on all 9000 events").doesNotContain(" 0 late");
    assertThat(ran.status()).isZero();
  }

  @Test
  void aRunTooBigForTheOracleSaysHowMuchWasCheckedAndDoesNotPass() throws IOException {
    Ran ran =
        de("run", file("t\n" + "5\n".repeat(101)), "--time t --window 10s --slide 1ms --check");

    assertThat(resultsOf(ran.exited(1))).hasSize(10_000).allMatch(row -> row.endsWith(",101"));
    assertThat(ran.err())
        .contains("check incomplete: the batch oracle agrees on the first 100 events");
  }
}
