package ministream.tests.window;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule;

/** Draws the input of a window job, in small numbers, with the features that the swarm has on. */
final class SwarmSteps {
  // Neither list is in the order of its hash codes, or for the numbers in the order of its text.
  private static final List<Literal> WORDS =
      Stream.of("a", "b", "p", "q").map(Literal::of).toList();
  private static final List<Literal> NUMBERS =
      IntStream.of(-1, 2, 10, 33).mapToObj(Literal::of).toList();

  /** Keeps a time within the graded range at every scale. */
  private static final long LATEST = 900;

  private final Swarm swarm;
  private final SplittableRandom random;
  private final Job job;
  private final Supplier<Literal> key;
  private final Supplier<Integer> advance;
  private final Supplier<Long> behind;
  private final Supplier<Long> watermarkAhead;
  private final long interval;
  private final Supplier<Long> tickStep;
  private final boolean hasWatermarks;
  private final boolean timeEnds;
  private final boolean sameValues;
  private final boolean farAhead;

  /** Whether events often come back to the times of earlier ones. */
  private final boolean echoes;

  /** Whether watermarks often stop at the edge of a window. */
  private final boolean aims;

  /** Whether the watermark creeps, and nearly all events are in windows that are still kept. */
  private final boolean creeps;

  private final List<Long> timestamps = new ArrayList<>();

  /** If it is above 0, the input is a loop whose events make one session grow by so many gaps. */
  private int links;

  private long time;
  private long now;
  private int events;

  SwarmSteps(Swarm swarm, Job job) {
    this.swarm = swarm;
    this.random = swarm.random();
    this.job = job;
    this.key = keys(swarm);
    this.advance = swarm.someOf(List.of(0, 0, 1, 1, 2, 5));
    // Events between two sessions need sessions that lie apart, and so a wide scatter.
    long scatter = isOfSessions() ? job.layout().size() * random.nextLong(3, 9) : 25;
    Supplier<Long> scattered = () -> random.nextLong(scatter);
    this.behind =
        isOfSessions() && random.nextBoolean()
            ? scattered
            : swarm.mixOf(
                List.of(() -> 0L, () -> random.nextLong(4), () -> random.nextLong(10), scattered));
    this.watermarkAhead =
        swarm.mixOf(
            List.of(
                () -> -behind.get(),
                () -> random.nextLong(-6, 3),
                () -> random.nextLong(-1, 2),
                () -> random.nextLong(15),
                () -> random.nextInt(3) == 0 ? jump() : 0));
    this.interval = intervalOf(job.trigger());
    List<Long> nearIt =
        List.of(interval, interval + 1, interval - 1, interval / 2, interval / 2 + 1, 1L, 0L, -1L);
    this.tickStep =
        interval > 0 && random.nextBoolean()
            ? () -> swarm.oneOf(nearIt)
            : swarm.someOf(interval > 20 ? nearIt : List.of(0L, 1L, 1L, 2L, 2L, 3L, 7L, -2L));
    this.echoes = swarm.has();
    this.aims = job.layout().size() < SwarmJobs.AGES && swarm.has();
    this.hasWatermarks = swarm.mostlyHas();
    this.creeps = hasWatermarks && job.layout().size() < SwarmJobs.AGES && random.nextBoolean();
    this.timeEnds = random.nextInt(12) == 0;
    this.sameValues = swarm.rarelyHas();
    this.farAhead = swarm.scale() == Scale.SMALL && swarm.rarelyHas();
    this.time = random.nextLong(-40, 21);
    this.now = swarm.oneOf(List.of(0, 0, -20, 90));
  }

  /** One of the trigger's intervals, or 0 if it has none. */
  private long intervalOf(TriggerRule rule) {
    if (rule instanceof TriggerRule.Combined both) {
      long one = intervalOf(both.parts().get(0));
      return one > 0 && random.nextBoolean() ? one : Math.max(one, intervalOf(both.parts().get(1)));
    }
    return rule instanceof TriggerRule.AfterTime after ? after.interval() : 0;
  }

  /** Often one key, since most faults need several events of one pane, and seldom a crowd. */
  private static Supplier<Literal> keys(Swarm swarm) {
    return switch (swarm.random().nextInt(16)) {
      case 0 -> () -> Literal.of(swarm.random().nextInt(40));
      case 1, 2 -> swarm.someOf(NUMBERS);
      case 3, 4, 5, 6, 7, 8 -> () -> WORDS.get(0);
      default -> swarm.someOf(WORDS);
    };
  }

  /** Mostly with the end of time at its end, which shows all that the panes still hold. */
  List<Step> toTheEnd() {
    List<Step> input = isOfSessions() && swarm.rarelyHas() ? comb() : new ArrayList<>();
    List<Step> rest = drawn(false);
    input.addAll(rest.subList(0, Math.max(0, rest.size() - input.size())));
    if (random.nextInt(creeps ? 2 : 4) > 0) {
      input.add(new WatermarkAt(Long.MAX_VALUE));
    }
    return input;
  }

  /**
   * Several sessions of one key, a pause in which they may fire, and then the events that join them
   * all. Scattered events seldom make a session of more than two parts.
   */
  private List<Step> comb() {
    Literal owner = key.get();
    long apart = job.layout().size() + 1;
    int parts = random.nextInt(3, 7);
    List<Step> input = new ArrayList<>(List.of(tick()));
    List<Step> bridges = new ArrayList<>();
    for (int part = 0; part < parts; part++) {
      pass(apart);
      input.add(new Arrival(owner, time, Literal.of(++events)));
      if (part > 0) {
        Step bridge = new Arrival(owner, time - apart / 2, Literal.of(++events));
        bridges.add(random.nextInt(part), bridge);
      }
    }
    now += 12;
    input.add(random.nextInt(3) == 0 ? new WatermarkAt(time) : tick());
    input.addAll(bridges);
    return input;
  }

  /** One to be repeated. If it has watermarks at all, the part that is repeated has one. */
  List<Step> forALoop() {
    links = isOfSessions() && random.nextInt(3) == 0 ? random.nextInt(2, 4) : 0;
    List<Step> input = drawn(true);
    if (links > 0) {
      // The events come from the last to the first, so the first joins two sessions.
      Literal owner = key.get();
      input.replaceAll(
          step -> step instanceof Arrival event ? new Arrival(owner, time, event.value()) : step);
      for (int link = links; link > 0; link--) {
        input.add(new Arrival(owner, time + link * job.layout().size(), Literal.of(++events)));
      }
    }
    if (hasWatermarks) {
      input.add(watermark());
      if (links == 0 && random.nextBoolean()) {
        input.add(event()); // It is behind the watermark in every round, or in none.
      }
    }
    return input;
  }

  private List<Step> drawn(boolean looped) {
    boolean ticks =
        job.trigger().equals(TriggerRule.NONE)
            ? swarm.rarelyHas()
            : random.nextInt(looped ? 3 : 12) > 0;
    int ofEvents = random.nextInt(3, 8);
    int ofWatermarks = hasWatermarks ? random.nextInt(1, 4) : 0;
    int ofTicks = ticks ? random.nextInt(2, 7) : 0;
    return swarm.input(
        () -> {
          int kind = random.nextInt(ofEvents + ofWatermarks + ofTicks);
          return kind < ofEvents ? event() : kind < ofEvents + ofWatermarks ? watermark() : tick();
        });
  }

  private boolean isOfSessions() {
    return job.layout().kind() == Layout.Kind.SESSIONS;
  }

  private Step event() {
    pass(creeps ? 0 : advance.get());
    long timestamp =
        echoes && random.nextBoolean() ? echo() : time - (creeps ? whileKept() : behind.get());
    timestamps.add(timestamp);
    return new Arrival(
        key.get(),
        farAhead && random.nextInt(4) == 0 ? 3 * SwarmJobs.AGES + time : timestamp,
        Literal.of(sameValues ? 0 : ++events));
  }

  /** How far behind the watermark an event may be, if its window is open or has just fallen due. */
  private long whileKept() {
    long size = job.layout().size();
    return random.nextLong(-size, size + Math.min(job.allowedLateness(), 2 * size) + 1);
  }

  /** A time in the window of a recent event, or just beside that window. */
  private long echo() {
    long size = Math.min(job.layout().size(), 12);
    long beside = swarm.oneOf(List.of(0L, 0L, 0L, 1L, -1L, size, -size, size + 1, -size - 1));
    return Math.max(time - 100, Math.min(time + 30, recentTimestamp() + beside));
  }

  private long recentTimestamp() {
    int back = 1 + random.nextInt(4);
    return back > timestamps.size() ? time : timestamps.get(timestamps.size() - back);
  }

  private Step watermark() {
    if (timeEnds && random.nextInt(3) == 0) {
      return new WatermarkAt(Long.MAX_VALUE);
    }
    if (creeps) {
      pass(random.nextLong(1, Math.min(job.layout().size(), 8) + 2));
      return new WatermarkAt(time);
    }
    long ahead = aims && random.nextInt(4) > 0 ? atAnEdge() - time : watermarkAhead.get();
    return new WatermarkAt(time + ahead);
  }

  /** When the last window of a recent event falls due or expires, or just before. */
  private long atAnEdge() {
    long end = job.layout().lastEnd(recentTimestamp());
    boolean expiry = job.allowedLateness() < Long.MAX_VALUE && random.nextInt(3) == 0;
    return end + (expiry ? job.allowedLateness() : 0) - (random.nextInt(4) == 0 ? 1 : 0);
  }

  /** A silence, which the watermark and the later events both lie beyond. */
  private long jump() {
    pass(random.nextLong(30));
    return 0;
  }

  private void pass(long span) {
    time = swarm.scale() == Scale.SMALL ? time + span : Math.min(LATEST, time + span);
  }

  private Step tick() {
    Step tick = new TickAt(now);
    now += random.nextInt(16) == 0 ? random.nextLong(25) * Math.max(1, interval) : tickStep.get();
    now = swarm.scale() == Scale.SMALL ? now : Math.min(LATEST, now);
    return tick;
  }

  /**
   * How the input goes on from round to round. Mostly it is such that the rules keep no more and
   * more panes: with watermarks, time moves on and keys may be new; without, it stands still.
   */
  Subject.Pace<Step> pace(boolean keysMayBeNew) {
    boolean sessions = isOfSessions();
    boolean lasting = job.layout().size() >= SwarmJobs.AGES;
    boolean expiring = hasWatermarks && !lasting && job.allowedLateness() < Long.MAX_VALUE;
    // A step of one gap lets a session go on for ever. Whole slides make all rounds alike.
    long slide = lasting ? 1 : job.layout().slide();
    long step =
        links > 0 || (sessions && (!expiring || swarm.rarelyHas()))
            ? slide * Math.max(1, links)
            : slide * (swarm.oneOf(List.of(8, 30, 60)) / slide + 1);
    long ofEvents =
        expiring && links == 0
            ? step * swarm.oneOf(List.of(1, 1, 1, 1, 1, 0, 0, -1))
            : (lasting || sessions) && swarm.mostlyHas() ? step : 0;
    long ofWatermarks = ofEvents > 0 || random.nextInt(3) == 0 ? step : 0;
    long ofTicks = swarm.oneOf(List.of(0, 3, 40, 40)) * Math.max(1, interval / 20);
    boolean newKeys = keysMayBeNew && expiring && ofWatermarks > 0 && swarm.mostlyHas();
    Literal steady = swarm.has() ? key.get() : null;
    return (round, element) -> {
      if (element instanceof Arrival event && event.timestamp() < SwarmJobs.AGES) {
        boolean renamed = newKeys && !event.key().equals(steady);
        return new Arrival(
            renamed ? Literal.of(event.key().text() + "_" + (round + 1)) : event.key(),
            event.timestamp() + round * ofEvents,
            event.value());
      } else if (element instanceof WatermarkAt watermark && watermark.time() < Long.MAX_VALUE) {
        return new WatermarkAt(watermark.time() + round * ofWatermarks);
      }
      return element instanceof TickAt tick ? new TickAt(tick.now() + round * ofTicks) : element;
    };
  }
}
