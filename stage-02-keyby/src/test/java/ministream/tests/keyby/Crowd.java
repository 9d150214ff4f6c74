package ministream.tests.keyby;

/**
 * More keys than a limit that a learner is likely to choose. The keys count how often they are
 * looked at. So a right design that searches all its keys gets a smaller crowd, and does not run
 * out of time.
 */
final class Crowd {
  static final int SIZE = 101_000;

  /** Every design gets this many keys. */
  private static final int SMALLEST = 4200;

  private static final long MOST_LOOKS = 20L * SIZE;

  private long looks;

  private final class Key {
    private final int number;

    Key(int number) {
      this.number = number;
    }

    @Override
    public boolean equals(Object other) {
      looks++;
      return other instanceof Key key && key.number == number;
    }

    @Override
    public int hashCode() {
      looks++;
      return number;
    }

    @Override
    public String toString() {
      return "key " + number;
    }
  }

  /** A new object each time. */
  Object key(int number) {
    return new Key(number);
  }

  boolean hasRoomFor(int number) {
    return number <= SMALLEST || (number <= SIZE && looks < MOST_LOOKS);
  }
}
