package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.SECOND;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Receiver;
import ministream.source.Tick;
import ministream.tests.jobs.Traffic.Trip;

/** Plays a day to a job, with a tick each second and before each event. It is the shop's clock. */
final class Feed<V> {
  private final Day<V> day;
  private final List<Trip<V>> trips;
  private final List<Element<V>> elements = new ArrayList<>();
  private final List<Receiver<V>> inputs = new ArrayList<>(); // A job may read its input twice.
  private final List<Runnable> eachSecond = new ArrayList<>();
  private long now;

  Feed(Day<V> day) {
    this.day = day;
    this.trips = day.trips();
    long second = day.opening();
    for (Trip<V> trip : trips) {
      for (; !day.isThin() && second < trip.arrival(); second += SECOND) {
        elements.add(Element.tick(second));
      }
      elements.add(Element.tick(trip.arrival()));
      elements.add(Element.event(trip.value(), trip.time()));
    }
  }

  Day<V> day() {
    return day;
  }

  /** What it plays, in the order of arrival. */
  List<Trip<V>> trips() {
    return trips;
  }

  /** The time on the shop's clock. */
  long now() {
    return now;
  }

  /** The links that it feeds, from which all of the job's memory can be reached. */
  List<Receiver<V>> inputs() {
    return inputs;
  }

  /** Runs an action whenever the clock has reached a new second. */
  void eachSecond(Runnable action) {
    eachSecond.add(action);
  }

  DataStream<V> stream() {
    return DataStream.fromSource(
        input -> {
          inputs.add(input);
          Iterator<Element<V>> rest = elements.iterator();
          return () -> {
            if (!rest.hasNext()) {
              input.onEnd();
              return false;
            }
            send(rest.next(), input);
            return true;
          };
        });
  }

  private void send(Element<V> element, Receiver<V> input) {
    if (element instanceof Element.Marked<V> marked && marked.marker() instanceof Tick tick) {
      boolean newSecond = tick.now() / SECOND > now / SECOND;
      now = Math.max(now, tick.now());
      if (newSecond) {
        eachSecond.forEach(Runnable::run);
      }
    }
    element.sendTo(input);
  }
}
