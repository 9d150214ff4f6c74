package ministream.grader.explore.timeline;

import java.util.List;
import java.util.Optional;

/**
 * A text and what it is about. The page dims it while its reader follows something else.
 *
 * @param key the label of the one key that it is about
 * @param spans the first and the last time of each of its windows, as in {@code 0 9,10 19}
 */
record Note(String text, Optional<String> key, String spans) {
  private static final int MOST_SPANS = 200;

  Note(String text) {
    this(text, Optional.empty(), "");
  }

  /** A text about the keys and windows of other notes. Only the first 200 windows count. */
  static Note about(List<Note> others, String text) {
    List<Optional<String>> keys = others.stream().map(Note::key).distinct().toList();
    var spans = others.stream().map(Note::spans).distinct().limit(MOST_SPANS).toList();
    return new Note(
        text, keys.size() == 1 ? keys.get(0) : Optional.empty(), String.join(",", spans));
  }

  Note saying(String other) {
    return new Note(other, key, spans);
  }
}
