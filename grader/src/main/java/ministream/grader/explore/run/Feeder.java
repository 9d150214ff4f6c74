package ministream.grader.explore.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.explore.engine.Engine;
import ministream.grader.explore.engine.EngineFailure;
import ministream.grader.explore.eventfile.FileEvent;
import ministream.grader.jvm.protocol.Streaming;
import ministream.grader.jvm.protocol.Streaming.Aggregate;
import ministream.grader.jvm.protocol.Streaming.Diversion;
import ministream.grader.jvm.protocol.Streaming.Failure;
import ministream.grader.jvm.protocol.Streaming.Firing;
import ministream.grader.jvm.protocol.Streaming.Open;
import ministream.grader.jvm.protocol.Streaming.Output;
import ministream.grader.jvm.protocol.Streaming.Results;
import ministream.grader.jvm.protocol.Streaming.Rows;

/** Sends input to the engine in batches, and tells what came of it element by element. */
final class Feeder {
  private final Engine engine;
  private final Open pipeline;
  private final Listener listener;

  /** Hears of a run in its order. */
  interface Listener {
    /** An event is about to have its effects. */
    void entered(FileEvent event);

    void caused(Output output);

    /** The event has had all its effects. */
    void left(FileEvent event, boolean late);

    /** Shows the firings since the last call, and returns whether anybody is still reading. */
    boolean show(List<Firing> firings);
  }

  Feeder(Engine engine, Open pipeline, Listener listener) {
    this.engine = engine;
    this.pipeline = pipeline;
    this.listener = listener;
  }

  /** Sends a request that has no rows, and returns whether anybody is still reading. */
  boolean send(Streaming request) throws IOException {
    return new Exchange(List.of()).run(request);
  }

  /** Likewise, for events. */
  boolean send(List<FileEvent> events) throws IOException {
    int size = events.size();
    boolean withValues = pipeline.aggregate() != Aggregate.COUNT;
    Rows rows =
        new Rows(
            new String[size], new long[size], new String[withValues ? size : 0], new long[size]);
    for (int row = 0; row < size; row++) {
      FileEvent event = events.get(row);
      rows.keys()[row] = event.key();
      rows.times()[row] = event.time();
      rows.ticks()[row] = event.arrival().orElse(Streaming.NO_TICK);
      if (withValues) {
        rows.values()[row] = event.value().toString();
      }
    }
    return new Exchange(events).run(rows);
  }

  /** One request, and the answers until there are no more. */
  private final class Exchange {
    private final List<FileEvent> events;
    private int current = -1;
    private boolean currentIsLate;

    Exchange(List<FileEvent> events) {
      this.events = events;
    }

    boolean run(Streaming request) throws IOException {
      Results results = ask(request);
      while (tell(results)) {
        if (!results.more()) {
          return true;
        }
        results = ask(new Streaming.More());
      }
      return false;
    }

    private Results ask(Streaming request) throws IOException {
      engine.send(request);
      try {
        return engine.receive(Results.class);
      } catch (EngineFailure e) {
        throw e.ranOutOfMemory()
            ? new EngineFailure(
                e.getMessage()
                    + "\nEach key has a pane in each open window. Fewer keys, a longer --slide, or a"
                    + " shorter --delay or --lateness make fewer panes.")
            : e;
      }
    }

    private boolean tell(Results results) {
      List<Firing> firings = new ArrayList<>();
      for (Output output : results.outputs()) {
        advanceTo(output.row());
        if (output instanceof Failure failure) {
          listener.show(firings);
          String place = events.isEmpty() ? "" : "at line " + events.get(current).line() + ", ";
          throw new EngineFailure(place + failure.explanation());
        }
        listener.caused(output);
        currentIsLate |= output instanceof Diversion diversion && diversion.late();
        if (output instanceof Firing firing) {
          firings.add(firing);
        }
      }
      if (!results.more()) {
        advanceTo(events.size());
      }
      return listener.show(firings);
    }

    private void advanceTo(int row) {
      while (current < row) {
        if (current >= 0) {
          listener.left(events.get(current), currentIsLate);
        }
        currentIsLate = false;
        if (++current < events.size()) {
          listener.entered(events.get(current));
        }
      }
    }
  }
}
