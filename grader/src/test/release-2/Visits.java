import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import ministream.source.*;
import ministream.watermark.Watermarks;
import ministream.window.*;

/**
 * A user's program, written against the second release. Its argument is the folder with the
 * snapshots. It writes those that are missing, and goes on from them.
 */
public final class Visits {
  record Visit(String user, long time, int pages) {}

  static final List<Visit> BEFORE = List.of(new Visit("a", 1, 1), new Visit("a", 2, 2), new Visit("b", 4, 4),
      new Visit("a", 11, 8), new Visit("a", 12, 16), new Visit("a", 6, 32), new Visit("b", 21, 64));
  static final List<Visit> AFTER = List.of(new Visit("a", 9, 128), new Visit("b", 22, 256),
      new Visit("a", 16, 512), new Visit("b", 60, 1024));
  static final SnapshotFormat FORMAT = SnapshotFormat.standard().with(Visit.class,
      visit -> List.of(visit.user(), visit.time(), visit.pages()),
      fields -> new Visit(fields.next(), fields.next(), fields.next()));
  static final WindowConfiguration<Visit> RETRACTING = WindowConfiguration.<Visit>builder()
      .trigger(Trigger.count(2).or(Trigger.every(50)))
      .allowedLateness(15)
      .stateMode(StateMode.ACCUMULATING_AND_RETRACTING)
      .build();

  static WindowableStream<String, Visit> byUser(DataStream<Visit> visits) {
    return visits.apply(Watermarks.watermarks(1)).apply(Windows.keyBy(Visit::user));
  }

  static <R> void restart(Path file, Function<DataStream<Visit>, WindowResult<String, Visit, R>> job)
      throws IOException {
    PushSource<Visit> source = PushSource.create(Visit::time);
    if (!Files.exists(file)) {
      byte[][] taken = new byte[1][];
      source.start(job.apply(source.stream()).withSnapshots(FORMAT, (bytes, id) -> taken[0] = bytes)
          .emissions().sink(emission -> {}));
      source.mark(new Tick(100));
      BEFORE.forEach(source::emit);
      source.mark(new Barrier(1));
      source.stop();
      Files.write(file, taken[0]);
    }
    source.start(job.apply(source.stream()).restoredFrom(FORMAT, Files.readAllBytes(file))
        .emissions().sink(System.out::println));
    source.mark(new Tick(149));
    System.out.println("tick 150");
    source.mark(new Tick(150));
    AFTER.forEach(source::emit);
    source.mark(Watermark.END);
    source.stop();
  }

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    restart(folder.resolve("plain.snapshot"),
        visits -> byUser(visits).window(SlidingWindows.of(20, 10)).aggregate(Aggregators.mean(Visit::pages), RETRACTING));
    restart(folder.resolve("sessions.snapshot"),
        visits -> byUser(visits).window(SessionWindows.withGap(5)).aggregate(Aggregators.items(), RETRACTING));
  }
}
