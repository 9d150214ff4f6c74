package playground.stage4.examples;

import static ministream.watermark.Watermarks.finalWatermark;
import static ministream.watermark.Watermarks.watermarks;
import static ministream.window.Windows.keyBy;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import ministream.keyby.CompositeKey;
import ministream.source.DataStream;
import ministream.window.TumblingWindows;

/**
 * Each endpoint's 95th percentile of latency, for each minute. An endpoint is a method and a path.
 */
public final class LatencyPercentiles {
  record Request(String method, String path, Instant time, double millis) {}

  private LatencyPercentiles() {}

  public static void main(String[] arguments) {

    DataStream.fromInstants(requests(), Request::time)
        .apply(watermarks(Duration.ofSeconds(5)))
        .apply(finalWatermark())
        .apply(keyBy(request -> CompositeKey.of(request.method(), request.path())))
        .window(TumblingWindows.of(Duration.ofMinutes(1)))
        .aggregate(LatencyPercentiles::percentile95)
        .emissions()
        .map(each -> each.window().startInstant() + " " + each.key() + " " + each.result() + " ms")
        .sink(System.out::println)
        .run();
  }

  /** The least latency that 95% of the requests do not exceed. A pane is never empty. */
  private static double percentile95(List<Request> requests) {
    double[] sorted = requests.stream().mapToDouble(Request::millis).sorted().toArray();
    return sorted[(int) Math.ceil(sorted.length * 95.0 / 100) - 1];
  }

  /** Two minutes of requests, up to 3 seconds out of order. */
  static List<Request> requests() {
    SplittableRandom random = new SplittableRandom(1);
    Instant start = Instant.parse("2026-03-14T09:00:00Z");
    List<Request> requests = new ArrayList<>();
    for (int millis = 0; millis < 117_000; millis += 50) {
      String method = random.nextBoolean() ? "GET" : "POST";
      String path = method.equals("GET") && random.nextBoolean() ? "/search" : "/cart";
      Instant time = start.plusMillis(millis + random.nextLong(3_000));
      requests.add(
          new Request(
              method, path, time, random.nextInt(path.equals("/cart") ? 800 : 4_000) / 10.0));
    }
    return requests;
  }
}
