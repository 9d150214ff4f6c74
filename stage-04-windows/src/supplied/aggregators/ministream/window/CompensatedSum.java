package ministream.window;

import java.util.function.ToDoubleFunction;

/**
 * A sum or a mean, by Kahan's summation. {@code DoubleSummaryStatistics} does the same, but hides
 * its rounding error, so a job restored from a snapshot of it would give slightly different
 * results.
 */
record CompensatedSum<V>(ToDoubleFunction<? super V> amountOf, boolean isMean)
    implements BuiltInAggregator<V, double[], Double> {
  private static final int COUNT = 0;
  private static final int SUM = 1;
  private static final int ERROR = 2;
  private static final int PLAIN_SUM = 3;

  @Override
  public String name() {
    return isMean ? "mean" : "sumOfDoubles";
  }

  @Override
  public boolean mergesInConstantTime() {
    return true;
  }

  @Override
  public double[] create() {
    return new double[4];
  }

  @Override
  public double[] add(double[] totals, V value) {
    double amount = amountOf.applyAsDouble(value);
    totals[COUNT]++;
    totals[PLAIN_SUM] += amount;
    addToSum(totals, amount);
    return totals;
  }

  @Override
  public double[] merge(double[] earlier, double[] later) {
    earlier[COUNT] += later[COUNT];
    earlier[PLAIN_SUM] += later[PLAIN_SUM];
    addToSum(earlier, later[SUM]);
    addToSum(earlier, -later[ERROR]);
    return earlier;
  }

  @Override
  public Double result(double[] totals) {
    // The error of an infinite sum is not a number.
    boolean infinite = Double.isInfinite(totals[PLAIN_SUM]);
    double sum = infinite ? totals[PLAIN_SUM] : totals[SUM] - totals[ERROR];
    return isMean ? sum / Math.max(1, totals[COUNT]) : sum;
  }

  private static void addToSum(double[] totals, double amount) {
    double corrected = amount - totals[ERROR];
    double sum = totals[SUM] + corrected;
    totals[ERROR] = (sum - totals[SUM]) - corrected;
    totals[SUM] = sum;
  }
}
