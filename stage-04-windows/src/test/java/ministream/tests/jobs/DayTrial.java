package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.HOUR;
import static ministream.tests.jobs.Traffic.clock;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import ministream.tests.jobs.Miss.Need;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.kit.Trial;
import ministream.tests.report.Comparison;
import ministream.tests.report.StageFrames;
import ministream.tests.report.Unwritten;

/**
 * A job on an unusual day. Only the day's extras are cut out and shown, so the shrunk stream is
 * still one that the lesson allows.
 *
 * @param asked the needs that count
 */
record DayTrial<V>(Job<V> job, Day<V> day, Predicate<Need> asked) implements Trial {
  @Override
  public String setting() {
    return Miss.wrapped(day.description()).replace("\n", "\n  ") + "\n ";
  }

  @Override
  public List<String> input() {
    return new AbstractList<>() { // Most trials pass, and their labels are never read.
      @Override
      public String get(int index) {
        return label(day.extras().get(index));
      }

      @Override
      public int size() {
        return length();
      }
    };
  }

  private String label(Trip<V> trip) {
    return dateOf(trip.arrival()) + job.label(trip);
  }

  private String dateOf(long time) {
    long earlierDays = time / (24 * HOUR) - day.opening() / (24 * HOUR);
    return day.isThin() ? "day " + (earlierDays + 1) + ", " : "";
  }

  @Override
  public int length() {
    return day.extras().size();
  }

  @Override
  public Comparison compare() {
    return misses().stream()
        .filter(miss -> !day.isThin() || !miss.isTimed())
        .filter(miss -> miss.need() != Need.SPARING) // The lesson asks that of a usual day only.
        .findFirst() // The other misses may follow from the first.
        .filter(miss -> asked.test(miss.need()))
        .map(this::table)
        .orElseGet(() -> Comparison.agreeing(length()));
  }

  private List<Miss> misses() {
    Feed<V> feed = new Feed<>(day);
    try {
      AtomicBoolean twinToCome = new AtomicBoolean(day.hasTwin());
      feed.eachSecond(
          () -> {
            if (2 * feed.now() > day.opening() + day.closing() && twinToCome.getAndSet(false)) {
              job.judge(new Feed<>(day));
            }
          });
      return job.judge(feed);
    } catch (RuntimeException e) {
      if (Unwritten.in(e).isPresent()) {
        throw e;
      }
      String where = "Your code threw " + StageFrames.explain(e);
      return List.of(new Miss(Need.NO_EXCEPTION, feed.now(), "the job", "runs", "throws", where));
    }
  }

  /** The miss is a row of its own among the extras, or else the row for the end of the input. */
  private Comparison table(Miss miss) {
    List<String> rows = new ArrayList<>(input());
    int row = (int) day.extras().stream().filter(trip -> trip.arrival() <= miss.at()).count();
    if (miss.at() != Miss.AT_THE_END) {
      rows.add(row, dateOf(miss.at()) + clock(miss.at()));
    }
    List<List<String>> expected = new ArrayList<>(Collections.nCopies(rows.size() + 1, List.of()));
    List<List<String>> yours = new ArrayList<>(expected);
    expected.set(row, List.of(miss.expected()));
    yours.set(row, List.of(miss.yours()));
    String note =
        miss.need() == Need.NO_EXCEPTION
            ? miss.advice()
            : Miss.wrapped(
                "The need %s is missed. The marked row shows %s.\n%s"
                    .formatted(miss.need().title(), miss.subject(), miss.advice()));
    return new Comparison(rows, expected, yours, note.replace("\n", "\n  "));
  }

  @Override
  public Trial without(int from, int to) {
    return new DayTrial<>(job, day.with(Trial.cut(day.extras(), from, to)), asked);
  }

  @Override
  public List<Trial> plainer() {
    return day.plainer().stream().<Trial>map(other -> new DayTrial<>(job, other, asked)).toList();
  }
}
