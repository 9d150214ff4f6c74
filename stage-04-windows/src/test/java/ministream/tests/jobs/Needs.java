package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.SECOND;
import static ministream.tests.jobs.Traffic.startOf;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Receiver;
import ministream.tests.jobs.Feed.Sent;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Streams;

/**
 * Checks the needs that the jobs share, and words a miss.
 *
 * @param program the playground's program that shows the job
 */
record Needs(String program) {
  /** How long the shop waits for any answer. */
  private static final long PATIENCE = 30 * SECOND;

  /** A job learns that the time is up only at the next tick. */
  private static final long TO_THE_NEXT_TICK = SECOND;

  /** From one time on the shop waited for something, until another or for ever. */
  record Wait(String what, long from, OptionalLong until) {
    /** The wait for the first of the things sent that satisfies the shop. */
    static <R> Wait of(String what, long from, List<Sent<R>> sent, Predicate<R> satisfies) {
      return new Wait(
          what,
          from,
          sent.stream().filter(each -> satisfies.test(each.value())).mapToLong(Sent::at).min());
    }

    long length() {
      return until.isPresent() ? until.getAsLong() - from : Long.MAX_VALUE;
    }
  }

  /**
   * A failure.
   *
   * @param need its name in the lesson
   * @param how what happened, and how far that is from what was needed
   * @param advice where to look
   */
  AssertionError missed(String need, String how, String advice) {
    return new AssertionError(
        "The need \"%s\" is missed (seed %s).\n%s\n\n%s\nTo watch the job: ./de play %s"
            .formatted(
                need, Oracle.seed(), wrapped(how), wrapped(advice.replace('\n', ' ')), program));
  }

  private static String wrapped(String text) {
    return text.replaceAll("(?=.{77})(.{1,76}) ", "$1\n");
  }

  /** Fails for the longest wait, if that is too long. */
  void assertPrompt(String need, List<Wait> waits, String advice) {
    Wait longest = waits.stream().max(Comparator.comparingLong(Wait::length)).orElseThrow();
    if (longest.length() > PATIENCE + TO_THE_NEXT_TICK) {
      String outcome =
          longest.until().isEmpty()
              ? "It never came."
              : "It came at %s, which is %s more than the %s allowed."
                  .formatted(
                      clock(longest.until().getAsLong()),
                      span(
                          startOf(longest.until().getAsLong(), SECOND)
                              - startOf(longest.from(), SECOND)
                              - PATIENCE),
                      span(PATIENCE));
      throw missed(
          need,
          "From %s the shop waited for %s.\n%s"
              .formatted(clock(longest.from()), longest.what(), outcome),
          advice);
    }
  }

  <R> void assertSentByWindows(List<Sent<R>> sent) {
    long others = sent.stream().filter(each -> !each.byAWindow()).count();
    if (sent.isEmpty() || others > 0) {
      throw missed(
          "on your engine",
          sent.isEmpty()
              ? "The job sent nothing."
              : "%s of the job's %s results came out of no window.".formatted(others, sent.size()),
          "Let window(...) group the events, and make the results from its emissions.");
    }
  }

  /** Fails if the job keeps something of each round, or sends nothing while its input goes on. */
  <V, R> void assertBounded(
      Function<DataStream<V>, DataStream<R>> job, IntFunction<List<Element<V>>> round) {
    List<Receiver<V>> inputs = new ArrayList<>(); // A job may read its input more than once.
    AtomicBoolean answered = new AtomicBoolean();
    job.apply(
            DataStream.fromSource(
                input -> {
                  inputs.add(input);
                  return () -> false;
                }))
        .open(Streams.showing(result -> answered.set(true)));

    Leaks.in(inputs, at -> round.apply(at).forEach(element -> inputs.forEach(element::sendTo)))
        .ifPresent(
            leak -> {
              throw missed(
                  "bounded",
                  "%s held %s things after %s windows, and %s after twice as many."
                      .formatted(leak.field(), leak.before(), Leaks.ROUNDS / 2, leak.after()),
                  "Panes stay until their window expires. A map or a set of your own, and the"
                      + " state of a reduce,\nstay for ever.");
            });
    if (!answered.get()) {
      throw missed(
          "bounded",
          "The job sent nothing for %s windows in a row.".formatted(Leaks.ROUNDS),
          "A stream may have no end, so a job cannot wait for it.");
    }
  }

  static String clock(long time) {
    return DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT)
        .format(Instant.ofEpochMilli(time).atZone(ZoneOffset.UTC));
  }

  /** A length of time, rounded up to seconds. */
  static String span(long millis) {
    long rounded = millis + SECOND - 1;
    String seconds = rounded % MINUTE / SECOND + " s";
    return rounded < MINUTE ? seconds : rounded / MINUTE + " min " + seconds;
  }
}
