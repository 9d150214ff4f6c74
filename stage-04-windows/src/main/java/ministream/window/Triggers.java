package ministream.window;

/** The built-in triggers. None has state to reset: a firing resets the statistics instead. */
final class Triggers {
  private Triggers() {}

  enum EventTime implements Trigger {
    INSTANCE;

    @Override
    public boolean shouldFire(PaneStatistics pane) {
      return false;
    }

    @Override
    public long leastWait(long newEvents) {
      return Long.MAX_VALUE;
    }
  }

  record Count(long events) implements Trigger {
    @Override
    public boolean shouldFire(PaneStatistics pane) {
      // >>> exercise 4.5
      return pane.newEvents() >= events;
      // <<< exercise 4.5
    }

    @Override
    public long leastWait(long newEvents) {
      return newEvents < events ? Long.MAX_VALUE : 0;
    }
  }

  record Every(long interval) implements Trigger {
    @Override
    public boolean shouldFire(PaneStatistics pane) {
      // >>> exercise 4.5
      return pane.elapsed() >= interval;
      // <<< exercise 4.5
    }

    @Override
    public long leastWait(long newEvents) {
      return interval;
    }
  }

  record Or(Trigger first, Trigger second) implements Trigger {
    @Override
    public boolean shouldFire(PaneStatistics pane) {
      // >>> exercise 4.5
      return first.shouldFire(pane) || second.shouldFire(pane);
      // <<< exercise 4.5
    }

    @Override
    public long leastWait(long newEvents) {
      return Math.min(first.leastWait(newEvents), second.leastWait(newEvents));
    }
  }

  record And(Trigger first, Trigger second) implements Trigger {
    @Override
    public boolean shouldFire(PaneStatistics pane) {
      // >>> exercise 4.5
      return first.shouldFire(pane) && second.shouldFire(pane);
      // <<< exercise 4.5
    }

    @Override
    public long leastWait(long newEvents) {
      return Math.max(first.leastWait(newEvents), second.leastWait(newEvents));
    }
  }
}
