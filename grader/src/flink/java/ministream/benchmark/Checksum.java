package ministream.benchmark;

/** Sums up a job's results, in a way that does not depend on their order. */
final class Checksum {
  private static final long SCRAMBLE = 0x9e3779b97f4a7c15L;

  private long results;
  private long hash;

  void add(int key, long windowStart, long total) {
    results++;
    hash += mix(mix(mix(key) + windowStart) + total);
  }

  long results() {
    return results;
  }

  /** Not linear, or an amount that went to the wrong pane would leave the sum as it is. */
  private static long mix(long value) {
    long product = value * SCRAMBLE;
    return product ^ (product >>> 29);
  }

  @Override
  public String toString() {
    return "%s/%016x".formatted(results, hash);
  }
}
