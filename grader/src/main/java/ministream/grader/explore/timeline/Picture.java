package ministream.grader.explore.timeline;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.window.Window;

/** What is drawn: a row for each step, and a band for each window. */
record Picture(String title, String subtitle, Wording wording, List<Row> rows, List<Band> bands) {
  /**
   * One step of the input.
   *
   * @param watermark the watermark after the step
   * @param remarks what the step did, in a few words
   * @param differs whether the engine did other than expected
   */
  record Row(
      String number,
      String input,
      Optional<Dot> dot,
      OptionalLong watermark,
      List<Note> remarks,
      List<Emitted> firings,
      boolean differs) {}

  /** An event. */
  record Dot(long time, String key, Mark mark) {}

  /**
   * A window, and the rows at which it opens, falls due and is gone. See {@link Excerpt#rowOf}.
   *
   * @param key the label of a session's key; other windows belong to all keys
   * @param merges whether it takes the place of earlier sessions
   */
  record Band(
      Window window, Optional<String> key, boolean merges, int openRow, int dueRow, int goneRow) {}

  List<Dot> dots() {
    return rows.stream().flatMap(row -> row.dot().stream()).toList();
  }
}
