package ministream.grader.explore.quiz;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;

/**
 * Builds one of four scenarios that differ in two details. Each detail is a {@link #fork}. The four
 * sketches of a question have the same seed, so they draw the same numbers.
 */
final class Sketch {
  /** The size of the windows, the bounds of one window, and an allowed lateness. */
  final long size;

  final long start;
  final long end;
  final long lateness;

  /** For each fork so far, the belief that gives the answer of the side that was not taken. */
  private final List<String> beliefs = new ArrayList<>();

  private final Random random;
  private final int version;
  private final List<Step> input = new ArrayList<>();
  private long events;

  /** The version is from 0 to 3. Its two bits choose the sides of the two forks. */
  Sketch(long seed, int version) {
    this.random = new Random(seed);
    this.version = version;
    this.size = between(6, 12);
    this.start = size * between(1, 9);
    this.end = start + size;
    this.lateness = between(3, 5);
  }

  /**
   * Takes one of two sides. Each side is followed by a belief: someone who holds that belief, and
   * is asked about that side, gives the answer that is right for the other side.
   */
  <T> T fork(T one, String mistakesOne, T other, String mistakesOther) {
    boolean first = (version >> beliefs.size() & 1) == 0;
    beliefs.add(first ? mistakesOne : mistakesOther);
    return first ? one : other;
  }

  /** The beliefs of someone who is asked about this version and gives the other's answer. */
  List<String> beliefsLeadingTo(int other) {
    IntStream differing = IntStream.of(0, 1).filter(fork -> ((version ^ other) >> fork & 1) == 1);
    return differing.mapToObj(beliefs::get).toList();
  }

  long between(long least, long most) {
    return random.nextLong(least, most + 1);
  }

  boolean coin() {
    return random.nextBoolean();
  }

  /** A time in the window that is not its start. */
  long inside() {
    return between(start + 1, end - 1);
  }

  /** Adds an event. The values count from 1. */
  Sketch event(String key, long time) {
    return event(key, time, events + 1);
  }

  Sketch event(String key, long time, long value) {
    events++;
    input.add(new Step.Arrival(Literal.of(key), time, Literal.of(value)));
    return this;
  }

  Sketch watermark(long time) {
    input.add(new Step.WatermarkAt(time));
    return this;
  }

  Sketch tick(long now) {
    input.add(new Step.TickAt(now));
    return this;
  }

  Job tumbling(long allowedLateness) {
    return Job.of(Layout.tumbling(size, 0), allowedLateness);
  }

  Scenario under(Job job) {
    return new Scenario("the question", job, input);
  }
}
