package ministream.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints every figure. It fails if the engines' results differ, and never because of a speed. */
final class Benchmark {
  private static final String ROOMY_HEAP = "3g";
  private static final String SMALL_HEAP = "64m";
  private static final String SNAPSHOT_HEAP = "192m";

  private Benchmark() {}

  /**
   * The argument names a part: {@code all}, {@code growth}, {@code everyday}, or one {@link
   * EverydayJob}.
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    System.out.printf(
        "Java %s, %s cores. Each figure is a median (least to most).%n",
        Runtime.version(), Runtime.getRuntime().availableProcessors());
    String part = arguments[0];
    for (EverydayJob job : EverydayJob.values()) {
      if (List.of("all", "everyday", job.name()).contains(part)) {
        compareWithFlink(job);
        fork(SMALL_HEAP, EverydayScaling.class, job.name()).forEach(System.out::println);
      }
    }
    if (!part.equals("all") && !part.equals("growth")) {
      return;
    }
    System.out.printf("%nawkward jobs at ten times the size, in a heap of %s%n", SNAPSHOT_HEAP);
    fork(SNAPSHOT_HEAP, Growth.class).forEach(System.out::println);
    if (part.equals("growth")) {
      return;
    }
    for (Shape shape : Shape.values()) {
      compareEngines(shape);
    }
    System.out.printf("%nten times the events, in a heap of %s%n", SMALL_HEAP);
    fork(SMALL_HEAP, LongerInput.class).forEach(System.out::println);
    System.out.printf("%na watermark that fires nothing%n");
    fork(ROOMY_HEAP, QuietWatermarks.class).forEach(System.out::println);
  }

  private static void compareEngines(Shape shape) throws IOException, InterruptedException {
    System.out.printf(Locale.ROOT, "%n%s, %,d events%n", shape.title, Throughput.EVENTS);
    Map<Engine, Spread> rates = new EnumMap<>(Engine.class);
    List<Timing> all = new ArrayList<>();
    for (Engine engine : shape.engines) {
      List<Timing> runs =
          fork(ROOMY_HEAP, Throughput.class, engine.name(), shape.name()).stream()
              .map(Timing::parse)
              .toList();
      all.addAll(runs);
      rates.put(
          engine,
          Spread.of(runs.stream().mapToDouble(run -> Throughput.EVENTS * 1e3 / run.nanos())));
      System.out.printf(
          Locale.ROOT,
          "  %-18s %26s M events/s  %14s  checksum %s%n",
          engine.title,
          rates.get(engine),
          rates.containsKey(Engine.FLINK)
              ? String.format(
                  Locale.ROOT,
                  "%.1f x Flink",
                  rates.get(engine).median() / rates.get(Engine.FLINK).median())
              : "",
          Timing.commonChecksum(all));
    }
  }

  private static void compareWithFlink(EverydayJob job) throws IOException, InterruptedException {
    System.out.printf(Locale.ROOT, "%n%s, %,d events%n", job.title, Everyday.EVENTS);
    List<Timing> all = new ArrayList<>();
    for (Engine engine : List.of(Engine.FLINK, Engine.MINISTREAM)) {
      List<Timing> runs =
          fork(ROOMY_HEAP, Everyday.class, engine.name(), job.name()).stream()
              .map(Timing::parse)
              .toList();
      all.addAll(runs);
      System.out.printf(
          "  %-18s %26s M events/s  checksum %s%n",
          engine.title,
          Spread.of(runs.stream().mapToDouble(run -> Everyday.EVENTS * 1e3 / run.nanos())),
          job.givesFlinksResults() ? Timing.commonChecksum(all) : runs.get(0).checksum());
    }
  }

  /** A JVM for each measurement, so that none runs code that was compiled to suit another. */
  private static List<String> fork(String heap, Class<?> main, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+UseParallelGC"));
    command.add("-XX:+AlwaysPreTouch"); // Or the first runs pay the system for each page of heap.
    command.addAll(List.of("-classpath", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException(main.getSimpleName() + " failed after printing: " + output);
    }
    return output.lines().toList();
  }
}
