package playground.stage4.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playground.stage4.sessions.UnpaidOrders;
import playground.stage4.sessions.Visits;

/** Runs the playground's examples on the reference. None may report a lost event. */
class ExamplesTest {
  private static final Path ORDERS = Path.of("../docs/sample/orders.csv");

  private interface Program {
    void run(String[] arguments) throws IOException;
  }

  private static List<String> printedBy(Program program, String... arguments) throws IOException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = System.out;
    PrintStream err = System.err;
    try (PrintStream both = new PrintStream(printed, true, UTF_8)) {
      System.setOut(both);
      System.setErr(both);
      program.run(arguments);
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
    return printed.toString(UTF_8).lines().toList();
  }

  @Test
  void unpaidOrdersAreThoseWithNoPaymentWithin15Minutes() throws IOException {
    assertThat(printedBy(UnpaidOrders::main))
        .containsExactly(
            "order 2 is unpaid at 2026-03-14T09:20:00Z",
            "order 4 is unpaid at 2026-03-14T09:35:00Z");
  }

  @Test
  void eachPercentileIsTheLeastLatencyThat95PercentDoNotExceed() throws IOException {
    Map<String, List<Double>> latencies = new TreeMap<>();
    for (var it : LatencyPercentiles.requests()) {
      String pane =
          "%s (%s, %s)"
              .formatted(it.time().truncatedTo(ChronoUnit.MINUTES), it.method(), it.path());
      latencies.computeIfAbsent(pane, any -> new ArrayList<>()).add(it.millis());
    }
    List<String> batch = new ArrayList<>();
    latencies.forEach(
        (pane, all) -> {
          Stream<Double> highEnough =
              all.stream()
                  .filter(
                      limit ->
                          all.stream().filter(it -> it <= limit).count() * 100 >= all.size() * 95L);
          batch.add(pane + " " + highEnough.min(Double::compare).orElseThrow() + " ms");
        });

    assertThat(printedBy(LatencyPercentiles::main)).hasSize(6).isEqualTo(batch);
  }

  @Test
  void ordersAreReadFromAFileAlsoAsWindowsSavesIt(@TempDir Path folder) throws IOException {
    String saved = "\uFEFF" + Files.readString(ORDERS).replace("\n", "\r\n") + "\r\n";
    Path copy = Files.writeString(folder.resolve("orders.csv"), saved);

    assertThat(printedBy(OrdersFromFile::main, ORDERS.toString()))
        .isEqualTo(printedBy(OrdersFromFile::main, copy.toString()))
        .containsExactly(
            "2026-03-14T09:00:00Z north 23.85",
            "2026-03-14T09:00:00Z south 13.80",
            "late: Order[region=north, placed=2026-03-14T09:00:35Z, amount=9.99]",
            "2026-03-14T09:01:00Z north 3.00",
            "2026-03-14T09:01:00Z south 30.90",
            "2026-03-14T09:02:00Z north 3.40",
            "2026-03-14T09:02:00Z south 14.75");
  }

  @Test
  void aLineThatIsNoOrderIsNamed(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("orders.csv"), Files.readString(ORDERS).replace("8.20", "n/a"));

    assertThatThrownBy(() -> printedBy(OrdersFromFile::main, file.toString()))
        .hasMessageStartingWith("expected an ISO time and an amount: 1002,south");
  }

  @Test
  void theWindowExamplesPrintTheirResults() throws IOException {
    assertThat(printedBy(AdClicks::main)).containsExactly("spring sale: rug", "spring sale: vase");
    assertThat(printedBy(Arrivals::main)).containsExactly("[0,1000) 3", "[1000,2000) 2");
    assertThat(printedBy(DailyTotals::main))
        .containsExactly("2026-03-28 24", "2026-03-29 23", "2026-03-30 24");
    assertThat(printedBy(MovingAverage::main))
        .containsExactly("attic=20.0", "attic=21.0", "cellar=11.0", "attic=23.0", "attic=27.0");
    assertThat(printedBy(Visits::main))
        .containsExactly("bo [1,6) 1", "bo [20,25) 1", "ada [0,33) 2");
    assertThat(printedBy(LateReprocessing::main))
        .containsExactly(
            "live:   {kiosk [0,10)=3, kiosk [10,20)=30}",
            "mended: {kiosk [0,10)=7, kiosk [10,20)=30}");
  }

  @Test
  void theTriggerExamplesPrintTheirResults() throws IOException {
    assertThat(printedBy(EarlyRainfall::main))
        .containsExactly("EARLY 1.75 mm", "EARLY 3.25 mm", "EARLY 4.75 mm", "ON_TIME 6.0 mm");
    assertThat(printedBy(SpendingAlert::main))
        .containsExactly("EARLY a 110", "ON_TIME a 180", "ON_TIME b 90");
    assertThat(printedBy(SensorAverage::main))
        .containsExactly(
            "attic [0,60000) 21.0 running",
            "attic [0,60000) 23.0 final",
            "attic [60000,120000) 30.0 final");
    assertThat(printedBy(Leaderboard::main))
        .endsWith(
            "RETRACTION: [Row[goals=1, team=blue]]",
            "LATE: [Row[goals=2, team=red], Row[goals=1, team=blue]]");
    assertThat(printedBy(LiveAccounts::main))
        .containsExactly(
            "busy: shop [0,300000), 1000 cents",
            "alert: mule [0,300000), 2000000 cents",
            "alert: mule [0,300000), 2000000 cents",
            "busy: shop [0,300000), 1000 cents",
            "busy: shop [0,300000), 1007 cents",
            "late: Transaction[account=shop, millis=3000, cents=9]");
  }

  @Test
  void aJobGoesOnFromAFileAsIfItHadNeverStopped() throws IOException {
    assertThat(printedBy(Restart::main))
        .containsExactly(
            "ON_TIME a [0,10) 70",
            "restart",
            "LATE a [0,10) 70",
            "ON_TIME a [10,20) 30",
            "ON_TIME b [10,20) 5");
  }

  @Test
  void aWriteThatFailsLeavesTheLastSnapshot(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("windows.snapshot");
    Restart.save(new byte[] {1}, file);
    Restart.save(new byte[] {2}, file);
    Files.createDirectory(folder.resolve("windows.snapshot.part"));

    assertThatIOException().isThrownBy(() -> Restart.save(new byte[] {3}, file));

    assertThat(file).hasBinaryContent(new byte[] {2});
  }
}
