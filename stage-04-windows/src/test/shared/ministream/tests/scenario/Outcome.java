package ministream.tests.scenario;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import ministream.window.EmissionType;

/**
 * All that came of a scenario. Each {@code at} is the index of the input element that caused it.
 *
 * @param retained how many panes were still in memory at the end of the input
 * @param stop why the run stopped short, if it did; there is at most one
 */
public record Outcome(
    List<Emitted> fired,
    List<Diverted> late,
    List<Diverted> unassigned,
    List<Waiting> pending,
    int retained,
    List<Stop> stop)
    implements Serializable {

  /** For {@code retained}, where nobody looked. */
  public static final int UNCOUNTED = -1;

  /** An emission, with the values that it covers. */
  public record Emitted(
      int at,
      Literal key,
      long start,
      long end,
      EmissionType type,
      List<Literal> values,
      long sequence,
      boolean isFinal)
      implements Serializable {
    /** As in {@code a [0,10) = [1, 2] ON_TIME #1 final}. */
    @Override
    public String toString() {
      return "%s [%s,%s) = %s %s #%s%s"
          .formatted(key, start, end, values, type, sequence, isFinal ? " final" : "");
    }
  }

  /** An event that joined no pane. */
  public record Diverted(int at, Literal value) implements Serializable {}

  /** A pane that was not yet due when the input ended. */
  public record Waiting(Literal key, long start, long end) implements Serializable {
    @Override
    public String toString() {
      return "%s [%s,%s)".formatted(key, start, end);
    }
  }

  /** An exception that ended the run, with the lines of stage code that it came from. */
  public record Stop(int at, String cause) implements Serializable {}

  /** What each of so many elements caused, and last what was left at the end of the input. */
  public List<List<String>> rows(int length, Function<Emitted, String> wording) {
    List<List<String>> rows =
        Stream.<List<String>>generate(ArrayList::new).limit(length + 1L).toList();
    fired.forEach(emitted -> rows.get(emitted.at()).add(wording.apply(emitted)));
    late.forEach(event -> rows.get(event.at()).add("late: value " + event.value()));
    unassigned.forEach(event -> rows.get(event.at()).add("unassigned: value " + event.value()));
    pending.forEach(pane -> rows.get(length).add("pending: " + pane));
    if (retained != UNCOUNTED) {
      rows.get(length).add("panes in memory: " + retained);
    }
    stop.forEach(thrown -> rows.get(thrown.at()).add("threw (see below)"));
    return rows;
  }
}
