package ministream.benchmark;

import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import org.apache.flink.api.java.tuple.Tuple2;

/**
 * Runs one {@link EverydayJob} on one engine several times, and prints a {@link Timing} for each.
 */
final class Everyday {
  static final long EVENTS = 2_000_000;

  private Everyday() {}

  /** Takes the names of an {@link Engine} and a job. */
  public static void main(String[] arguments) throws Exception {
    Engine engine = Engine.valueOf(arguments[0]);
    EverydayJob job = EverydayJob.valueOf(arguments[1]);
    List<Element<Tuple2<Integer, Long>>> readings = new Readings(EVENTS).inMemory();
    System.gc(); // Or the first collections of a timed run would have the whole input to move.
    for (int run = -engine.warmUps; run < engine.runs; run++) {
      Timing timing =
          engine == Engine.FLINK
              ? EverydayOnFlink.run(job, readings)
              : Timing.of(() -> job.run(DataStream.from(readings)));
      if (run >= 0) {
        System.out.println(timing);
      }
    }
  }
}
