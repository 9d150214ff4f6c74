package ministream.grader.course;

import ministream.grader.fixtures.Project;

/** Wrong solutions of 4.1 and 4.2. */
final class AssignerMistakes extends Mistakes {
  private static final String TUMBLING = "TumblingWindows";
  private static final String SLIDING = "SlidingWindows";
  private static final String THE_WINDOW = "List.of(Window.around(timestamp, past, size))";

  AssignerMistakes() {
    tumbling();
    sliding();
  }

  private void tumbling() {
    distance("0", essential("4.1", "the window starts at the timestamp", "lies in one window"));
    distance(
        "Math.floorDiv(timestamp - offset, size)",
        essential("4.1", "the quotient is taken for the remainder", "lies in one window"));
    distance(
        "(past == 0 ? size : past)",
        slight("4.1", "a window holds its end and not its start", "excludes its end"));
    distance(
        "(timestamp - offset) % size",
        slight("4.1", "% on a negative timestamp", "negative timestamp rounds down"));
    distance(
        "Math.floorMod(timestamp, size)",
        slight("4.1", "the offset is forgotten", "an offset shifts"));
    distance(
        "Math.floorMod(timestamp + offset, size)",
        slight("4.1", "the offset is added", "an offset shifts"));
    distance("(int) past", slight("4.1", "the distance is an int", "windows of weeks are exact"));
    slight("4.1", "the offset is an int", "windows of weeks are exact")
        .replace(TUMBLING, "timestamp - offset", "timestamp - (int) offset");
    distance(
        "timestamp - offset - (long) Math.floor((double) (timestamp - offset) / size) * size",
        slight("4.1", "the quotient is a double", "largest numbers are exact"));
    distance(
        "((size & size - 1) == 0 && size < 1L << 60 ? timestamp - offset & (int) (size - 1) : past)",
        slight("4.1", "a power of two gets a mask that is an int", "random timestamps"));
    slight("4.1", "the last window is reused up to its end", "depends on no earlier call")
        .replace(
            TUMBLING,
            THE_WINDOW,
            "last == null || timestamp >= last.get(0).end() ? last = " + THE_WINDOW + " : last")
        .member(TUMBLING, "private List<Window> last;");
    slight("4.1", "all assigners share the last answer", "depends on no earlier call")
        .replace(
            TUMBLING, THE_WINDOW, "timestamp == asked ? last : note(timestamp, " + THE_WINDOW + ")")
        .member(TUMBLING, lastAnswer());
    slight("4.1", "every window is remembered", "memory does not grow")
        .replace(
            TUMBLING,
            THE_WINDOW,
            "known.computeIfAbsent(Window.around(timestamp, past, size), List::of)")
        .member(
            TUMBLING, "private static final Map<Window, List<Window>> known = new HashMap<>();");
  }

  private void sliding() {
    String covers = "every window that covers it";
    bound("past == nearest", essential("4.2", "only the newest window", covers));
    essential("4.2", "windows start at multiples of the size", covers)
        .replace(SLIDING, "offset, slide);\n", "offset, size);\n");
    bound("past <= size", slight("4.2", "a window holds its end", "ends at the timestamp"));
    bound(
        "past < size && past <= timestamp",
        slight("4.2", "no window starts below zero", "may start before zero"));
    slight("4.2", "% on a negative timestamp", "negative timestamp rounds down")
        .replace(
            SLIDING, "Math.floorMod(timestamp - offset, slide)", "(timestamp - offset) % slide");
    slight("4.2", "the offset is forgotten", "an offset shifts")
        .replace(SLIDING, "timestamp - offset", "timestamp");
    bound(
        "found.size() < size / slide",
        slight("4.2", "always size / slide windows", "does not divide"));
    bound(
        "past < size || found.isEmpty()",
        slight("4.2", "a gap gets the window before it", "leaves gaps"));
    slight("4.2", "the distance is an int", "windows of weeks are exact")
        .replace(SLIDING, "long past = nearest", "long past = (int) nearest");
    slight("4.2", "the windows are counted in floats", "windows of weeks are exact")
        .replace(
            SLIDING,
            "for (long past = nearest; past < size; past += slide)",
            "for (long n = (long) Math.ceil((float) (size - nearest) / slide), past = nearest; n > 0; n--, past += slide)");
    bound(
        "(double) past < size",
        slight("4.2", "the distance is compared as a double", "largest numbers are exact"));
    bound(
        "past < size && found.size() < 1000",
        slight("4.2", "at most 1,000 windows", "may lie in ten thousand windows"));
    slight("4.2", "all assigners share the last answer", "depends on no earlier call")
        .replace(
            SLIDING, "return found;", "return timestamp == asked ? last : note(timestamp, found);")
        .member(SLIDING, lastAnswer());
    slight("4.2", "every answer is kept", "memory does not grow")
        .replace(SLIDING, "return found;", "given.put(timestamp, found); return found;")
        .member(SLIDING, "private final Map<Long, List<Window>> given = new HashMap<>();");
    slight("4.2", "one list is reused for every answer", "leaves its answers as they were")
        .replace(SLIDING, "List<Window> found = new ArrayList<>();", "found.clear();")
        .member(SLIDING, "private final List<Window> found = new ArrayList<>();");
  }

  private static String lastAnswer() {
    return """
        private static long asked = Long.MIN_VALUE;
        private static List<Window> last;
        private static List<Window> note(long time, List<Window> answer) { asked = time; return last = answer; }
        """;
  }

  private static void distance(String distance, Project project) {
    project.replace(TUMBLING, "past, size", distance + ", size");
  }

  private static void bound(String condition, Project project) {
    project.replace(SLIDING, "past < size", condition);
  }
}
