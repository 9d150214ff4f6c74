package ministream.tests.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import ministream.source.Element;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.Layout;
import ministream.window.Windows;

/**
 * Events with a key each, and one watermark that fires all their panes. They are too many for a
 * table of their own, so the panes are only counted.
 *
 * @param layout gives each event one window, which is at most 10 long
 * @param step how far each timestamp lies after the one before
 */
record ManyPanes(Layout layout, int events, int step) {
  String run() {
    List<Element<Integer>> input = new ArrayList<>();
    for (int at = 0; at < events; at++) {
      int key = Crowd.scrambled(at, events);
      input.add(Element.event(key, (long) step * key));
    }
    input.add(Element.watermark((long) step * events + 12));
    var fired =
        Windows.runWindows(
            Streams.of(input)
                .apply(Windows.keyBy(value -> value))
                .window(layout.assignerForOperatorTests())
                .aggregate(List::size));
    boolean inOrder = true;
    int next = 0;
    for (var emission : fired.emissions()) {
      inOrder &= emission.key() == next++;
    }
    return fired.size()
        + " panes fire"
        + (inOrder ? ", " : " out of order, ")
        + fired.retainedPanes()
        + " stay";
  }

  /** Fails unless a way to call {@link #run} finds that all fire and none stays. */
  void check(Supplier<String> run, String lesson) {
    String where = step == 0 ? "in one window" : "in a window each";
    Script.ofCalls(layout.toString(), (String question) -> run.get())
        .on(
            "%s keys %s, then a watermark past all".formatted(events, where),
            events + " panes fire, 0 stay")
        .check(lesson);
  }

  void check() {
    check(this::run, "A watermark fires and drops all the panes that it passes, however many.");
  }
}
