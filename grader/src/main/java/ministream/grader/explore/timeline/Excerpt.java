package ministream.grader.explore.timeline;

import java.util.Collections;
import java.util.List;

/**
 * The steps of a run that are drawn. A step is an index in the input. The step after the last
 * element is the end of the input.
 *
 * @param shown the step of each row
 * @param length the length of the input
 */
record Excerpt(List<Integer> shown, int length) {
  static final int MOST_ROWS = 200;
  private static final int ROWS_BEFORE_THE_FOCUS = 60;

  /** All these steps if they fit, and otherwise as many as fit around the focus. */
  static Excerpt around(int focus, List<Integer> steps, int length) {
    int focusRow = Math.max(0, Collections.binarySearch(steps, focus));
    int before = focusRow < MOST_ROWS - ROWS_BEFORE_THE_FOCUS ? focusRow : ROWS_BEFORE_THE_FOCUS;
    int from = Math.max(0, Math.min(focusRow - before, steps.size() - MOST_ROWS));
    return new Excerpt(steps.subList(from, Math.min(steps.size(), from + MOST_ROWS)), length);
  }

  int first() {
    return shown.get(0);
  }

  int last() {
    return shown.get(shown.size() - 1);
  }

  boolean shows(int step) {
    return first() <= step && step <= last();
  }

  /**
   * The row at which something happens. It is -1 if that is before the first row. It is the number
   * of rows if that is after the last row, or never, which the oracle writes as the input's length.
   */
  int rowOf(int step) {
    boolean later = step > last() || step == length;
    return later ? shown.size() : Math.max(-1, Collections.binarySearch(shown, step));
  }
}
