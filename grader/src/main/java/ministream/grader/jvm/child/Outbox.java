package ministream.grader.jvm.child;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import ministream.grader.jvm.protocol.Streaming.Output;
import ministream.grader.jvm.protocol.Streaming.Results;

/**
 * Collects what a request causes, and hands it over in parts: when there is much of it, and at
 * intervals while the engine makes progress. {@code de} stops an engine that hands over nothing.
 */
final class Outbox {
  private static final int MOST_OUTPUTS = 2000;

  private final long intervalNanos;
  private final Consumer<Results> handOver;
  private List<Output> outputs = new ArrayList<>();
  private long lastTaken = System.nanoTime();

  Outbox(Duration interval, Consumer<Results> handOver) {
    this.intervalNanos = interval.toNanos();
    this.handOver = handOver;
  }

  void add(Output output) {
    outputs.add(output);
    progressed();
  }

  void progressed() {
    if (outputs.size() >= MOST_OUTPUTS || System.nanoTime() - lastTaken >= intervalNanos) {
      handOver.accept(take(true));
    }
  }

  Results take(boolean more) {
    Results results = new Results(outputs, more);
    outputs = new ArrayList<>();
    lastTaken = System.nanoTime();
    return results;
  }
}
