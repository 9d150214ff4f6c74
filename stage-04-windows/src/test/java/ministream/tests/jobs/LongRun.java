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
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Run;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import ministream.tests.kit.Transcript;
import ministream.tests.kit.Trial;
import ministream.tests.report.Unwritten;

/**
 * A job that is given a few events for each window, so that it can live through many windows. The
 * checks of memory and of exceptions run on it.
 */
final class LongRun<V> {
  private final Job<V> job;
  private final List<Receiver<V>> inputs = new ArrayList<>(); // A job may read its input twice.
  private final Probe probe;
  private final DataStream<?> plan;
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
    this.probe = probe;
    DataStream<V> pushed =
        DataStream.fromSource(
            input -> {
              inputs.add(input);
              return () -> false;
            });
    this.plan = job.plan(pushed, probe);
    start();
  }

  /** Starts a new run of the same plan. */
  private void start() {
    inputs.clear();
    plan.open(shop(probe));
  }

  private <R> Receiver<R> shop(Probe probe) {
    return new Receiver<>() {
      @Override
      public void onEvent(R result, long timestamp) {
        probe.output(result);
        probe.call("the next link");
      }

      @Override
      public void onMarker(Marker marker) {
        watermarkCame |= marker instanceof Watermark;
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

  /** A second run of one plan, beside the first run of another. Both get the same input. */
  static <V> Trial secondRun(Job<V> job, Swarm swarm) {
    Subject<Arrival<V>> subject = drawn(job, swarm);
    return new ListTrial<>(
        "One plan is run twice on this input. The first run is expected, and the second is yours."
            + "\n  Make a run's state inside transform(next -> ...), and not in plan itself.\n  "
            + subject.setting(),
        subject.input(),
        (input, expected) -> recordLastOf(1, job, input, expected),
        (input, actual) -> recordLastOf(2, job, input, actual));
  }

  private static <V> void recordLastOf(
      int runs, Job<V> job, List<Arrival<V>> input, Transcript transcript) {
    List<Object> outputs = new ArrayList<>();
    try {
      LongRun<V> longRun = new LongRun<>(job, Probe.showing(outputs::add));
      Run<Arrival<V>> run = longRun.asRun();
      for (int earlier = 1; earlier < runs; earlier++) {
        input.forEach(run.step());
        run.end().run();
        longRun.start();
      }
      for (int at = 0; at <= input.size(); at++) {
        outputs.clear();
        if (at < input.size()) {
          run.step().accept(input.get(at));
        } else {
          run.end().run();
        }
        for (Object output : outputs) {
          transcript.add(at, output);
        }
      }
    } catch (RuntimeException e) {
      if (Unwritten.in(e).isPresent()) {
        throw e;
      }
      // A job that throws in its first run does so on both sides, and another test reports it.
      transcript.rows().forEach(List::clear);
      transcript.add(input.size(), "has thrown " + e.getClass().getSimpleName());
    }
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
