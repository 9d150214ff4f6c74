package ministream.tests.keyby;

import java.util.List;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Swarm;

/** Gives each number one of a few {@link OddKeys}. Null counts as 0. */
record NumberKeys(List<String> names) {
  static NumberKeys drawn(Swarm swarm) {
    return new NumberKeys(OddKeys.drawn(swarm));
  }

  int indexOf(Integer number) {
    return number == null ? 0 : Math.floorMod(number, names.size());
  }

  /** A new object each time. */
  Object keyOf(Integer number) {
    return OddKeys.named(names.get(indexOf(number)));
  }

  /** A key with a value, as a table shows them. */
  record Shown(Object key, Object value) {
    @Override
    public String toString() {
      return OddKeys.nameOf(key) + "=" + value;
    }
  }

  @Override
  public String toString() {
    return names.size() == 1
        ? "the key is always " + names.get(0)
        : "the value modulo " + names.size() + " picks the key from " + names;
  }
}
