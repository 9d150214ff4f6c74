package ministream.grader.explore.timeline;

import java.util.ArrayList;
import java.util.List;
import ministream.grader.explore.timeline.Narrator.OpenPane;

/** All that the page says about one row of the picture. */
record Frame(
    String place,
    String heading,
    List<Note> sentences,
    boolean differs,
    List<Note> expected,
    List<Note> actual,
    List<OpenPane> panes,
    long paneCount) {
  static final int MOST_LISTED = 24;

  boolean morePanes() {
    return paneCount > panes.size();
  }

  /** The first few, or those that lead up to the first difference, whose index is -1 if none. */
  static List<Note> some(List<Note> outputs, int firstDifference) {
    int from = Math.max(0, firstDifference + 3 - MOST_LISTED);
    List<Note> listed = new ArrayList<>(outputs.stream().skip(from).limit(MOST_LISTED).toList());
    if (listed.size() < outputs.size()) {
      String cut = "(Only numbers %s to %s of %s are listed.)";
      listed.add(new Note(cut.formatted(from + 1, from + listed.size(), outputs.size())));
    }
    return listed.isEmpty() ? List.of(new Note("(nothing)")) : listed;
  }
}
