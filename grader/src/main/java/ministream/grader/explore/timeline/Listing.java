package ministream.grader.explore.timeline;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A list of which the page shows only a few items at a time. The other items are in the page but
 * hidden, and the page's script shows those that the reader follows.
 *
 * @param noun what an item is, in the singular
 * @param from the first item that is shown while nothing is followed
 * @param most how many items are shown
 */
record Listing(String noun, int count, IntFunction<Note> item, int from, int most) {
  static final int MOST_LINES = 24;
  private static final int MOST_SENTENCES = 5;

  record Item(Note note, boolean hidden) {}

  static Listing sentences(String noun, int count, IntFunction<Note> sentence) {
    return new Listing(noun, count, sentence, 0, MOST_SENTENCES);
  }

  static Listing of(Note... sentences) {
    return sentences("sentence", sentences.length, at -> sentences[at]);
  }

  /** Shows the outputs that lead up to the first difference, whose index is -1 if there is none. */
  static Listing outputs(List<Note> all, int firstDifference) {
    int from = Math.max(0, firstDifference + 3 - MOST_LINES);
    List<Note> lines = all.isEmpty() ? List.of(new Note("(nothing)")) : all;
    return new Listing("output", lines.size(), lines::get, from, MOST_LINES);
  }

  List<Item> all() {
    return items(0, count);
  }

  List<Item> shown() {
    return items(from, Math.min(count, from + most));
  }

  private List<Item> items(int first, int end) {
    return IntStream.range(first, end)
        .mapToObj(at -> new Item(item.apply(at), at < from || at >= from + most))
        .toList();
  }

  String more() {
    int others = count - Math.min(most, count - from);
    return others == 0 ? "" : "(And " + Wording.counted(others, "more " + noun) + ".)";
  }
}
