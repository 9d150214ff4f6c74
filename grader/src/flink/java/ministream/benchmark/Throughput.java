package ministream.benchmark;

import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import org.apache.flink.api.java.tuple.Tuple2;

/** Runs one job on one engine several times, and prints a {@link Timing} for each. */
final class Throughput {
  static final long EVENTS = 10_000_000;
  private static final long WARM_UP_EVENTS = 3_000_000;

  private Throughput() {}

  /** Takes the names of an {@link Engine} and a {@link Shape}. */
  public static void main(String[] arguments) throws Exception {
    Engine engine = Engine.valueOf(arguments[0]);
    Shape shape = Shape.valueOf(arguments[1]);
    for (int run = 0; run < engine.warmUps; run++) {
      time(engine, shape, new Readings(WARM_UP_EVENTS).inMemory());
    }
    List<Element<Tuple2<Integer, Long>>> readings = new Readings(EVENTS).inMemory();
    System.gc(); // Or the first collections of a timed run would have the whole input to move.
    for (int run = 0; run < engine.runs; run++) {
      System.out.println(time(engine, shape, readings));
    }
  }

  private static Timing time(
      Engine engine, Shape shape, List<Element<Tuple2<Integer, Long>>> readings) throws Exception {
    return switch (engine) {
      case FLINK -> FlinkSum.run(readings, shape);
      case FLINK_SQL -> FlinkSqlSum.run(readings, shape);
      case MINISTREAM ->
          Timing.of(() -> MinistreamSum.run(DataStream.from(readings), shape.windows()));
      case SLICED -> Timing.of(() -> MinistreamSum.run(DataStream.from(readings), shape.slices()));
      case ARRAY_LOOP -> Timing.of(() -> ArraySum.run(readings, shape));
    };
  }
}
