package ministream.tests.scenario;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import ministream.window.Trigger;

/** A trigger as data. The oracle judges it with {@link #holds}, and the engine builds its own. */
public sealed interface TriggerRule extends Serializable {
  /** The event-time trigger. */
  TriggerRule NONE = new Never();

  boolean holds(long newEvents, BigInteger elapsed);

  Trigger build();

  /** No early firings. */
  record Never() implements TriggerRule {
    @Override
    public boolean holds(long newEvents, BigInteger elapsed) {
      return false;
    }

    @Override
    public Trigger build() {
      return Trigger.eventTime();
    }
  }

  /** At least so many new events. */
  record AfterCount(long events) implements TriggerRule {
    @Override
    public boolean holds(long newEvents, BigInteger elapsed) {
      return events <= newEvents;
    }

    @Override
    public Trigger build() {
      return Trigger.count(events);
    }

    @Override
    public String toString() {
      return "count(" + events + ")";
    }
  }

  /** At least so much processing time. */
  record AfterTime(long interval) implements TriggerRule {
    @Override
    public boolean holds(long newEvents, BigInteger elapsed) {
      return BigInteger.valueOf(interval).compareTo(elapsed) <= 0;
    }

    @Override
    public Trigger build() {
      return Trigger.every(interval);
    }

    @Override
    public String toString() {
      return "every(" + interval + ")";
    }
  }

  /** All of one or more parts, or any of them. */
  record Combined(boolean all, List<TriggerRule> parts) implements TriggerRule {
    @Override
    public boolean holds(long newEvents, BigInteger elapsed) {
      long holding = parts.stream().filter(part -> part.holds(newEvents, elapsed)).count();
      return holding >= (all ? parts.size() : 1);
    }

    @Override
    public Trigger build() {
      return parts.stream()
          .map(TriggerRule::build)
          .reduce(all ? Trigger::and : Trigger::or)
          .orElseThrow();
    }

    @Override
    public String toString() {
      return parts.stream()
          .map(String::valueOf)
          .collect(Collectors.joining(all ? " and " : " or ", "(", ")"));
    }
  }
}
