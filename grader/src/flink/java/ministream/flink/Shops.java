package ministream.flink;

import java.util.List;

/** The data of the example in docs/from-here-to-flink.md. Flink needs its records to be public. */
public final class Shops {
  private Shops() {}

  public record Sale(String shop, long time, long amount) {}

  public record Total(String shop, long start, long end, long amount) {}

  record Report(List<Total> totals, List<Sale> tooLate) {}
}
