package ministream.benchmark;

import java.util.List;
import java.util.function.Supplier;

/** One run of a job: how long it took, and the checksum of its results. */
record Timing(long nanos, String checksum) {
  static Timing of(Supplier<Checksum> job) {
    long started = System.nanoTime();
    Checksum checksum = job.get();
    return new Timing(System.nanoTime() - started, checksum.toString());
  }

  static Timing parse(String line) {
    int space = line.indexOf(' ');
    return new Timing(Long.parseLong(line.substring(0, space)), line.substring(space + 1));
  }

  /** The checksum of runs that must all have the same one. */
  static String commonChecksum(List<Timing> runs) {
    List<String> checksums = runs.stream().map(Timing::checksum).distinct().toList();
    if (checksums.size() != 1) {
      throw new IllegalStateException("the runs gave different results: " + checksums);
    }
    return checksums.get(0);
  }

  /** As {@link #parse} reads it. */
  @Override
  public String toString() {
    return nanos + " " + checksum;
  }
}
