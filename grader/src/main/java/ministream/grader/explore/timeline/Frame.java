package ministream.grader.explore.timeline;

import java.util.ArrayList;
import java.util.List;
import ministream.grader.explore.timeline.Narrator.OpenPane;

/**
 * All that the page says about one row of the picture.
 *
 * @param firstDifference the index of the first output that is not as expected, or -1
 */
record Frame(
    String place,
    String heading,
    List<String> sentences,
    List<String> expected,
    List<String> actual,
    int firstDifference,
    List<OpenPane> panes,
    long paneCount) {
  static final int MOST_LISTED = 24;

  boolean differs() {
    return firstDifference >= 0;
  }

  boolean anyPanes() {
    return paneCount > 0;
  }

  boolean morePanes() {
    return paneCount > panes.size();
  }

  List<String> someExpected() {
    return some(expected);
  }

  List<String> someActual() {
    return some(actual);
  }

  /** The first few, or those that lead up to the first difference. */
  private List<String> some(List<String> outputs) {
    int from = Math.max(0, firstDifference + 3 - MOST_LISTED);
    List<String> listed = new ArrayList<>(outputs.stream().skip(from).limit(MOST_LISTED).toList());
    if (listed.size() < outputs.size()) {
      listed.add("(" + outputs.size() + " in all)");
    }
    return listed.isEmpty() ? List.of("(nothing)") : listed;
  }
}
