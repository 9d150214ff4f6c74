package ministream.loops;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import ministream.grader.fixtures.Ran;
import ministream.grader.io.Cleanup;

/** Times {@code de run} beside Miller, on a sum for each key and minute. See docs/figures.md. */
public final class EventFiles {
  private static final int REPEATS = 3;
  private static final long FIRST_TIME = 1_773_478_800_000L;
  private static final List<String> FILES = List.of("numbers.csv", "iso.csv", "iso.jsonl");

  private final Path folder;
  private final Path results;

  private EventFiles(Path folder) {
    this.folder = folder;
    this.results = folder.resolve("results.csv");
  }

  public static void main(String[] arguments) throws Exception {
    EventFiles benchmark = new EventFiles(Cleanup.newFolder("event-files"));
    System.out.println("| rows | keys | Miller | " + String.join(" | ", FILES) + " |");
    benchmark.compare(10, 10); // This is the time to start, which no file can go below.
    for (int rows : new int[] {200_000, 2_000_000}) {
      for (int keys : new int[] {10, 10_000}) {
        benchmark.compare(rows, keys);
      }
    }
  }

  private void compare(int rows, int keys) throws Exception {
    BigDecimal total = writeFiles(rows, keys);
    double miller =
        median("mlr --csv put $w=$t//60000 then stats1 -a sum -f v -g k,w", FILES.get(0));
    long sums = Files.readAllLines(results).size();
    System.out.printf(Locale.ROOT, "| %,d | %,d | %.2f s |", rows, keys, miller);
    for (String file : FILES) {
      double de =
          median("./de run --key k --time t --value v --agg sum --window 1m --delay 2s", file);
      assertThat(Files.readAllLines(results)).as("as many sums as Miller's").hasSize((int) sums);
      assertThat(sumOfResults()).isEqualByComparingTo(total);
      System.out.printf(Locale.ROOT, " %.2f s, %.2f |", de, de / miller);
    }
    System.out.println();
  }

  /** A row every millisecond, up to 2 s out of order. Returns the sum of all the values. */
  private BigDecimal writeFiles(int rows, int keys) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    BigDecimal total = BigDecimal.ZERO;
    try (Writer numbers = Files.newBufferedWriter(folder.resolve(FILES.get(0)));
        Writer iso = Files.newBufferedWriter(folder.resolve(FILES.get(1)));
        Writer json = Files.newBufferedWriter(folder.resolve(FILES.get(2)))) {
      numbers.write("k,t,v\n");
      iso.write("k,t,v\n");
      for (int row = 0; row < rows; row++) {
        String key = "device-" + random.nextInt(keys);
        long time = FIRST_TIME + row - random.nextInt(2000);
        Instant date = Instant.ofEpochMilli(time);
        BigDecimal value = BigDecimal.valueOf(random.nextInt(100_000), 2);
        total = total.add(value);
        numbers.write(key + "," + time + "," + value + "\n");
        iso.write(key + "," + date + "," + value + "\n");
        json.write("{\"k\":\"" + key + "\",\"t\":\"" + date + "\",\"v\":" + value + "}\n");
      }
    }
    return total;
  }

  private BigDecimal sumOfResults() throws IOException {
    try (Stream<String> lines = Files.lines(results)) {
      return lines
          .skip(1)
          .map(line -> new BigDecimal(line.substring(line.lastIndexOf(',') + 1)))
          .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
  }

  /** Seconds of wall time, for a command that is run in the checkout's own folder. */
  private double median(String command, String file) throws Exception {
    Object[] words =
        Stream.concat(Stream.of(command.split(" ")), Stream.of(folder.resolve(file))).toArray();
    ProcessBuilder builder =
        Ran.builder(Path.of(".."), words)
            .redirectOutput(results.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    List<Double> seconds = new ArrayList<>();
    while (seconds.size() < REPEATS) {
      long started = System.nanoTime();
      assertThat(builder.start().waitFor()).as(command).isZero();
      seconds.add((System.nanoTime() - started) / 1e9);
    }
    Collections.sort(seconds);
    return seconds.get(REPEATS / 2);
  }
}
