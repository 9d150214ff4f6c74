package ministream.tests.supplied;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Sessions in a plain list, which is searched at every step. It uses nothing of the engine. */
final class SessionModel {
  private record Session(long key, long start, long end, List<Long> values) {}

  private final long lateness;
  private final List<Session> sessions = new ArrayList<>();
  private long watermark = Long.MIN_VALUE;

  /** Each firing and each late event, in order. */
  final List<String> happened = new ArrayList<>();

  /** The most sessions that one event has merged. */
  int mostParts;

  SessionModel(long lateness) {
    this.lateness = lateness;
  }

  void onEvent(long key, long value, long from, long to) {
    List<Session> parts =
        inOrder().stream().filter(it -> it.key == key && it.start <= to && from <= it.end).toList();
    long start = parts.stream().map(Session::start).reduce(from, Math::min);
    long end = parts.stream().map(Session::end).reduce(to, Math::max);
    if (end + lateness <= watermark) {
      happened.add("late " + value);
      return;
    }
    Session merged = new Session(key, start, end, new ArrayList<>());
    parts.forEach(part -> merged.values.addAll(part.values));
    merged.values.add(value);
    sessions.removeAll(parts);
    sessions.add(merged);
    mostParts = Math.max(mostParts, parts.size());
    if (end <= watermark) {
      fire("LATE", merged);
    }
  }

  void onWatermark(long time) {
    inOrder().stream()
        .filter(it -> watermark < it.end && it.end <= time)
        .forEach(session -> fire("ON_TIME", session));
    watermark = Math.max(watermark, time);
    sessions.removeIf(session -> session.end + lateness <= watermark);
  }

  private List<Session> inOrder() {
    return sessions.stream()
        .sorted(Comparator.comparingLong(Session::start).thenComparingLong(Session::key))
        .toList();
  }

  private void fire(String type, Session it) {
    happened.add(type + " " + it.key + " [" + it.start + "," + it.end + ") " + it.values);
  }
}
