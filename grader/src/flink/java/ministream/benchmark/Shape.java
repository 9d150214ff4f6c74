package ministream.benchmark;

import static ministream.benchmark.Engine.ARRAY_LOOP;
import static ministream.benchmark.Engine.FLINK;
import static ministream.benchmark.Engine.FLINK_SQL;
import static ministream.benchmark.Engine.MINISTREAM;
import static ministream.benchmark.Engine.SLICED;

import java.util.List;
import ministream.window.SessionWindows;
import ministream.window.SlicedWindows;
import ministream.window.SlidingWindows;
import ministream.window.TumblingWindows;
import ministream.window.WindowAssigner;

/**
 * The windows of a job, in milliseconds, and the engines that run it. A session's size is its gap.
 */
enum Shape {
  TUMBLING("tumbling 10 s", 10_000, 10_000, List.of(FLINK, MINISTREAM, SLICED, ARRAY_LOOP)),
  SLIDING(
      "sliding 60 s every 10 s",
      60_000,
      10_000,
      List.of(FLINK, FLINK_SQL, MINISTREAM, SLICED, ARRAY_LOOP)),
  // An engine that does not slice would take minutes for each run.
  LONG_SLIDING("sliding 1 h every 10 s", 3_600_000, 10_000, List.of(SLICED, ARRAY_LOOP)),
  SESSIONS("sessions with a gap of 2 s", 2_000, 2_000, List.of(FLINK, MINISTREAM));

  final String title;
  final long size;
  final long slide;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a List.of.
  final List<Engine> engines;

  Shape(String title, long size, long slide, List<Engine> engines) {
    this.title = title;
    this.size = size;
    this.slide = slide;
    this.engines = engines;
  }

  WindowAssigner windows() {
    return switch (this) {
      case TUMBLING -> TumblingWindows.of(size);
      case SLIDING, LONG_SLIDING -> SlidingWindows.of(size, slide);
      case SESSIONS -> SessionWindows.withGap(size);
    };
  }

  WindowAssigner slices() {
    return SlicedWindows.of(size, slide);
  }
}
