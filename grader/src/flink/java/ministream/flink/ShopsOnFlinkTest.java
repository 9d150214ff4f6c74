package ministream.flink;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import ministream.flink.Shops.Report;
import ministream.flink.Shops.Sale;
import ministream.flink.Shops.Total;
import org.junit.jupiter.api.Test;

/** Holds docs/from-here-to-flink.md to its word, with whole jobs on a local cluster. */
class ShopsOnFlinkTest {
  @Test
  void bothVersionsGiveTheResultsOnThePage() throws Exception {
    List<Sale> sales =
        List.of(
            new Sale("kiosk", 2, 1),
            new Sale("kiosk", 12, 10),
            new Sale("kiosk", 4, 2), // within the lateness
            new Sale("kiosk", 19, 20),
            new Sale("kiosk", 6, 4)); // too late
    Report expected =
        new Report(
            List.of(
                new Total("kiosk", 0, 10, 1),
                new Total("kiosk", 0, 10, 3), // replaces the one before
                new Total("kiosk", 10, 20, 30)),
            List.of(new Sale("kiosk", 6, 4)));

    assertThat(ShopsOnMinistream.run(sales)).isEqualTo(expected);
    assertThat(ShopsOnFlink.run(LocalFlink.environment(), sales)).isEqualTo(expected);
  }

  @Test
  void theyAlsoAgreeOnManyShopsWithManyStragglers() throws Exception {
    SplittableRandom random = new SplittableRandom(4711);
    List<Sale> sales =
        LongStream.range(0, 2_000)
            .mapToObj(
                now ->
                    new Sale(
                        "shop " + random.nextInt(5),
                        now - random.nextLong(20),
                        random.nextLong(100)))
            .toList();

    Report ours = ShopsOnMinistream.run(sales);
    Report flinks = ShopsOnFlink.run(LocalFlink.environment(), sales);

    assertThat(flinks.tooLate()).isNotEmpty().isEqualTo(ours.tooLate());
    assertThat(byShop(flinks.totals())).isNotEmpty().isEqualTo(byShop(ours.totals()));
  }

  /** Flink keeps the order of one key's results, but promises none between keys. */
  private static List<Total> byShop(List<Total> totals) {
    return totals.stream().sorted(Comparator.comparing(Total::shop)).toList();
  }
}
