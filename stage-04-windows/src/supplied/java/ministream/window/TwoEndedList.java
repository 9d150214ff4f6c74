package ministream.window;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;

/** A list that is cheap to extend at either end, as the items of a session need. */
final class TwoEndedList<T> extends AbstractList<T> implements RandomAccess {
  private final List<T> reversedFront = new ArrayList<>();
  private final List<T> back = new ArrayList<>();

  private TwoEndedList() {}

  /**
   * The items of one list and then those of another. Neither may be used again: the shorter is
   * copied into the longer, so that an item is copied at most log n times on its way into a list of
   * n.
   */
  static <T> List<T> joined(List<T> earlier, List<T> later) {
    if (earlier.size() >= later.size()) {
      TwoEndedList<T> all = of(earlier);
      all.back.addAll(later);
      return all;
    }
    TwoEndedList<T> all = of(later);
    for (int at = earlier.size() - 1; at >= 0; at--) {
      all.reversedFront.add(earlier.get(at));
    }
    return all;
  }

  private static <T> TwoEndedList<T> of(List<T> items) {
    if (items instanceof TwoEndedList<T> same) {
      return same;
    }
    TwoEndedList<T> copy = new TwoEndedList<>();
    copy.back.addAll(items);
    return copy;
  }

  @Override
  public boolean add(T item) {
    return back.add(item);
  }

  @Override
  public T get(int index) {
    int front = reversedFront.size();
    return index < front ? reversedFront.get(front - 1 - index) : back.get(index - front);
  }

  @Override
  public int size() {
    return reversedFront.size() + back.size();
  }
}
