package ministream.grader.course;

/** Wrong solutions of 4.1 and 4.2. */
final class AssignerMistakes extends Mistakes {
  AssignerMistakes() {
    wrong("4.1", "the distance is an int", "windows of weeks are exact")
        .replace("TumblingWindows", "past, size", "(int) past, size");
    wrong(
            "4.1",
            "the remainder is made positive by adding the size",
            "a huge size must not overflow either")
        .write(
            "4.1",
            "TumblingWindows",
            """
            long past = ((timestamp % size - offset % size) % size + size) % size;
            return List.of(Window.around(timestamp, past, size));
            """);
    wrong("4.1", "the offset's remainder is an int", "windows of weeks are exact")
        .replace("TumblingWindows", "- Math.floorMod(offset", "- (int) Math.floorMod(offset");
    wrong(
            "4.1",
            "the last window is reused up to its end",
            "random timestamps agree with the oracle")
        .replace(
            "TumblingWindows",
            "return List.of(Window.around(timestamp, past, size));",
            "if (last == null || timestamp >= last.end()) last = Window.around(timestamp, past, size); return List.of(last);")
        .member("TumblingWindows", "private Window last;");
    tumbling(
        "% on a negative timestamp",
        "negative timestamp rounds down", "(timestamp - offset) % size");
    tumbling("the offset is forgotten", "an offset shifts", "Math.floorMod(timestamp, size)");
    tumbling(
        "the offset's subtraction overflows",
        "must not overflow",
        "Math.floorMod(timestamp - offset, size)");
    tumbling(
        "only the offset is reduced",
        "random timestamps agree with the oracle",
        "Math.floorMod(timestamp - Math.floorMod(offset, size), size)");
    wrong("4.1", "the bounds wrap round", "does not fit a long")
        .replace(
            "TumblingWindows",
            "Window.around(timestamp, past, size)",
            "new Window(timestamp - past, timestamp - past + size)");
    wrong("4.1", "every window is remembered", "an assigner keeps nothing of its answers")
        .replace(
            "TumblingWindows",
            "List.of(Window.around(timestamp, past, size))",
            "known.computeIfAbsent(Window.around(timestamp, past, size), List::of)")
        .member(
            "TumblingWindows",
            "private static final Map<Window, List<Window>> known = new HashMap<>();");

    wrong("4.2", "the distance is an int", "windows of weeks are exact")
        .replace("SlidingWindows", "long past = nearest", "long past = (int) nearest");
    wrong("4.2", "the windows are counted in floats", "windows of weeks are exact")
        .replace(
            "SlidingWindows",
            "for (long past = nearest; past < size; past += slide)",
            "for (long n = (long) Math.ceil((float) (size - nearest) / slide), past = nearest; n > 0; n--, past += slide)");
    wrong("4.2", "at most 1,000 windows", "a timestamp may lie in ten thousand windows")
        .replace("SlidingWindows", "past < size;", "past < size && found.size() < 1000;");
    wrong("4.2", "one list is reused for every answer", "an assigner keeps nothing of its answers")
        .replace("SlidingWindows", "List<Window> found = new ArrayList<>();", "found.clear();")
        .member("SlidingWindows", "private final List<Window> found = new ArrayList<>();");
    sliding("a window holds its end", "ends at the timestamp", "past <= size");
    sliding(
        "no window starts below zero", "may start before zero", "past < size && past <= timestamp");
    sliding("always size / slide windows", "does not divide", "found.size() < size / slide");
    sliding("a gap gets the window before it", "leaves gaps", "past < size || found.isEmpty()");
    sliding(
        "the distance is compared as a double", "a huge size is exact too", "(double) past < size");
    sliding(
        "a window that does not fit is left out",
        "a window that does not fit a long is refused",
        "past < size && timestamp - past <= timestamp");
    wrong(
            "4.2",
            "the remainder is made positive by adding the slide",
            "a huge slide must not overflow")
        .replace("SlidingWindows", "past = nearest", "past = (nearest + slide) % slide");
  }

  private void tumbling(String name, String caughtBy, String distance) {
    wrong("4.1", name, caughtBy).replace("TumblingWindows", "past, size", distance + ", size");
  }

  private void sliding(String name, String caughtBy, String condition) {
    wrong("4.2", name, caughtBy).replace("SlidingWindows", "past < size", condition);
  }
}
