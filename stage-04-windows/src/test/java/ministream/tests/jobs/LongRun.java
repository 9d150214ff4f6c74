package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.BATCHED;
import static ministream.tests.jobs.Traffic.HOUR;
import static ministream.tests.jobs.Traffic.OFFLINE;
import static ministream.tests.jobs.Traffic.OPENING;
import static ministream.tests.jobs.Traffic.SECOND;
import static ministream.tests.jobs.Traffic.startOf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Marker;
import ministream.source.Receiver;
import ministream.source.Watermark;
import ministream.tests.jobs.Traffic.Trip;
import ministream.tests.jobs.UnusualDays.Maker;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Run;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;

/**
 * A job that is given a few events for each window, so that it can live through many windows. The
 * checks of memory and of exceptions run on it.
 */
final class LongRun<V> {
  private final Job<V> job;
  private final List<Receiver<V>> inputs = new ArrayList<>(); // A job may read its input twice.
  private boolean watermarkCame;

  /** An event that is yet to be made, so that a later window can have it under another name. */
  record Arrival<V>(Job<V> job, Maker<V> maker, String name, long time, long at) {
    V event() {
      return maker.of(name, time);
    }

    Arrival<V> later(long by, String suffix) {
      return new Arrival<>(job, maker, name + suffix, time + by, at + by);
    }

    @Override
    public String toString() {
      return job.label(new Trip<>(event(), time, at));
    }
  }

  private LongRun(Job<V> job, Probe probe) {
    this.job = job;
    DataStream<V> pushed =
        DataStream.fromSource(
            input -> {
              inputs.add(input);
              return () -> false;
            });
    job.plan(pushed, probe).open(shop(probe));
  }

  private <R> Receiver<R> shop(Probe probe) {
    return new Receiver<>() {
      @Override
      public void onEvent(R result, long timestamp) {
        probe.output("a result");
        probe.call("the next link");
      }

      @Override
      public void onMarker(Marker marker) {
        watermarkCame |= marker instanceof Watermark;
        probe.call("the next link, at a marker,");
      }

      @Override
      public void onEnd() {}
    };
  }

  /** Whether the job is seen to send no watermark in an hour of quick events. */
  static <V> boolean sendsNoWatermark(Job<V> job) {
    try {
      LongRun<V> run = new LongRun<>(job, Probe.SILENT);
      for (long now = OPENING; now < OPENING + HOUR && !run.watermarkCame; now += SECOND) {
        run.advanceTo(now);
      }
      return !run.watermarkCame;
    } catch (RuntimeException e) {
      return false; // Another test reports exceptions.
    }
  }

  /** The arrivals span one window's length, with a window's end in the middle. */
  static <V> Subject<Arrival<V>> drawn(Job<V> job, Swarm swarm) {
    SplittableRandom random = swarm.random();
    long window = job.window();
    Maker<V> maker = job.maker(swarm);
    Supplier<String> names = UnusualDays.names(swarm, job.names(), random.nextInt(1, 4));
    Supplier<Long> longestWay = swarm.someOf(List.of(1L, BATCHED.most(), window, OFFLINE.most()));
    List<Arrival<V>> arrivals =
        new ArrayList<>(
            swarm.input(
                () -> {
                  long at = OPENING + window / 2 + random.nextLong(window / SECOND) * SECOND;
                  long way = random.nextLong(Math.min(longestWay.get(), OFFLINE.most()));
                  return new Arrival<>(job, maker, names.get(), at - startOf(way, SECOND), at);
                }));
    arrivals.sort(Comparator.comparingLong(Arrival::at));
    boolean newNames = job.hasNewNames() && !swarm.rarelyHas();
    String setting =
        "Before each event come a tick and a quick "
            + job.describe(job.plainEvent(job.names().get(0), OPENING));
    return Subject.of(setting, arrivals, probe -> new LongRun<>(job, probe).asRun())
        .repeatedAt(
            // The numbers are of one length, since a longer name counts as more memory.
            (round, arrival) ->
                arrival.later((round + 1) * window, newNames ? " " + (10_000 + round) : ""));
  }

  private Run<Arrival<V>> asRun() {
    return new Run<>(
        inputs,
        arrival -> {
          advanceTo(arrival.at());
          send(Element.event(arrival.event(), arrival.time()));
        },
        () -> inputs.stream().filter(input -> job.hasAnEnd()).forEach(Receiver::onEnd));
  }

  /** Moves the shop's clock, and event time with it. */
  private void advanceTo(long now) {
    send(Element.tick(now));
    send(Element.event(job.plainEvent(job.names().get(0), now), now));
  }

  private void send(Element<V> element) {
    for (Receiver<V> input : inputs) {
      element.sendTo(input);
    }
  }
}
