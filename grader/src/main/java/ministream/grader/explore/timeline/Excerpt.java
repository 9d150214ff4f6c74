package ministream.grader.explore.timeline;

import java.util.Collections;
import java.util.List;

/**
 * The steps of a run that are drawn: all, or as many as fit around one of them. A step is an index
 * in the input, and one past the last is the input's end.
 *
 * @param steps those that can have a row
 * @param focus the step to draw around, and to open at
 */
record Excerpt(List<Integer> steps, int focus) {
  static final int MOST_ROWS = 200;
  private static final int ROWS_BEFORE_THE_FOCUS = 60;

  /** The step of each row. */
  List<Integer> shown() {
    int focusRow = Math.max(0, Collections.binarySearch(steps, focus));
    int before = focusRow < MOST_ROWS - ROWS_BEFORE_THE_FOCUS ? focusRow : ROWS_BEFORE_THE_FOCUS;
    int from = Math.max(0, Math.min(focusRow - before, steps.size() - MOST_ROWS));
    return steps.subList(from, Math.min(steps.size(), from + MOST_ROWS));
  }

  int first() {
    return shown().get(0);
  }

  int last() {
    return shown().get(shown().size() - 1);
  }

  /** A step's row. It is -1 above the first row, and below the last the number of rows. */
  int rowOf(int step) {
    return step > last() ? shown().size() : Math.max(-1, Collections.binarySearch(shown(), step));
  }
}
