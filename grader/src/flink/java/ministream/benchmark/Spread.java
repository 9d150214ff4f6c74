package ministream.benchmark;

import java.util.Locale;
import java.util.stream.DoubleStream;

/** A figure that was measured several times. */
record Spread(double median, double least, double most) {
  static Spread of(DoubleStream samples) {
    double[] sorted = samples.sorted().toArray();
    return new Spread(sorted[sorted.length / 2], sorted[0], sorted[sorted.length - 1]);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.2f (%.2f to %.2f)", median, least, most);
  }
}
