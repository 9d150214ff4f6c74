package ministream.tests.jobs;

import static ministream.tests.jobs.Traffic.MINUTE;
import static ministream.tests.jobs.Traffic.SECOND;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import ministream.tests.jobs.Miss.Need;
import ministream.tests.kit.Reachable;

/**
 * Counts the panes of job 3 every 7 seconds, and in the last two minutes every second. The public
 * API tells only of a job's last window, and only at the end, so each window operator is found by
 * its class and asked.
 */
final class PaneCount {
  private static final int MOST = 120;
  private static final Set<String> OPERATORS =
      Set.of(
          "ministream.window.WindowOperator",
          "ministream.window.SessionOperator",
          "ministream.window.SlicedOperator");

  private final Feed<?> feed;
  private final List<IntSupplier> operators = new ArrayList<>();
  private boolean searched;
  private int peak;
  private long peakTime;

  PaneCount(Feed<?> feed) {
    this.feed = feed;
    feed.eachSecond(this::count);
  }

  private void count() {
    if (!searched) {
      searched = true;
      Reachable.objectsFrom(feed.inputs()).stream()
          .filter(object -> OPERATORS.contains(object.getClass().getName()))
          .forEach(this::add);
    }
    boolean nearTheEnd = feed.day().closing() - feed.now() <= 2 * MINUTE;
    if (!nearTheEnd && feed.now() / SECOND % 7 != 0) {
      return;
    }
    int panes = 0;
    for (IntSupplier operator : operators) {
      panes += operator.getAsInt();
    }
    note(panes);
  }

  private void add(Object operator) {
    Stream.<Class<?>>iterate(operator.getClass(), Objects::nonNull, Class::getSuperclass)
        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
        .filter(each -> each.getName().equals("retainedPanes") && each.getParameterCount() == 0)
        .findFirst()
        .ifPresent(
            method -> {
              method.setAccessible(true);
              operators.add(() -> ask(operator, method));
            });
  }

  private static int ask(Object operator, Method method) {
    try {
      return (Integer) method.invoke(operator);
    } catch (IllegalAccessException | InvocationTargetException e) {
      throw new IllegalStateException(e);
    }
  }

  private void note(int panes) {
    if (panes > peak) {
      peak = panes;
      peakTime = feed.now();
    }
  }

  /** After the run, with the number that the public API has given. */
  Optional<Miss> miss(int atTheEnd) {
    note(atTheEnd);
    if (peak <= MOST) {
      return Optional.empty();
    }
    return Optional.of(
        new Miss(
            Need.SMALL,
            peakTime,
            operators.size() > 1
                ? "the panes of the job's " + operators.size() + " window operators together"
                : "the job's panes",
            "at most " + MOST,
            String.valueOf(peak),
            "A pane is kept for its window, then for the watermark's delay, then for the allowed"
                + " lateness."));
  }
}
