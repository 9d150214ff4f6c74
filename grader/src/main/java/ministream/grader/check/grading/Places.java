package ministream.grader.check.grading;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import ministream.grader.course.Fences;
import ministream.grader.course.Fences.Fence;
import ministream.grader.course.JavaSource;

/** Relates the lines of a source to its fences. */
final class Places {
  private static final Pattern FILE_AND_LINE = Pattern.compile("(\\w++\\.java):(\\d{1,9})");

  private Places() {}

  /** The fence whose code is the cause of an error on this line, if one is. */
  static Optional<Fence> fenceBehind(String source, long line) {
    List<Fence> fences = Fences.in(source);
    String code = JavaSource.codeOf(source);
    int start = code.lines().limit(Math.max(0, line - 1)).mapToInt(text -> text.length() + 1).sum();
    String text = code.lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
    if (text.startsWith("import ")) {
      String name = text.replaceAll(".*\\.|\\W", "");
      return fences.stream()
          .filter(fence -> JavaSource.namesIn(fence.bodyIn(code)).contains(name))
          .findFirst();
    }
    int end = Math.min(code.length(), start + text.length());
    List<Fence> before = fences.stream().filter(fence -> line > 0 && fence.from() <= end).toList();
    Predicate<Fence> reachesTheLine =
        fence -> end < fence.to() || code.substring(fence.to(), end).matches("[\\s})]*;?");
    // javac reports an unmatched brace anywhere below it, and a missing return at the method's end.
    return before.stream()
        .filter(fence -> !isBalanced(fence.bodyIn(code)) && !isBalanced(code))
        .findFirst()
        .or(() -> before.stream().reduce((earlier, later) -> later).filter(reachesTheLine));
  }

  private static boolean isBalanced(String code) {
    return code.chars().map(letter -> letter == '{' ? 1 : letter == '}' ? -1 : 0).sum() == 0;
  }

  /**
   * A message about spliced sources, with the line numbers of the files that were handed in.
   *
   * @param built the spliced sources, by path
   * @param own the sources that were handed in, by path
   */
  static String renumbered(String message, Map<String, String> built, Map<String, String> own) {
    return FILE_AND_LINE
        .matcher(message)
        .replaceAll(
            place -> {
              for (String path : own.keySet()) {
                if (path.endsWith("/" + place.group(1)) && built.containsKey(path)) {
                  return "$1:"
                      + moved(Long.parseLong(place.group(2)), built.get(path), own.get(path));
                }
              }
              return "$0";
            });
  }

  /** The line in the learner's file that lies equally far below the same fence comment. */
  private static long moved(long line, String built, String own) {
    NavigableMap<Long, Long> ends = new TreeMap<>();
    Fences.paired(built, own)
        .forEach(
            (fence, same) -> {
              ends.put(lineAt(built, fence.from()), lineAt(own, same.from()));
              ends.put(lineAt(built, fence.to()), lineAt(own, same.to()));
            });
    Map.Entry<Long, Long> nearest =
        Optional.ofNullable(ends.floorEntry(line)).orElse(ends.firstEntry());
    return nearest == null ? line : Math.max(1, line - nearest.getKey() + nearest.getValue());
  }

  private static long lineAt(String source, int lineStart) {
    return source.substring(0, lineStart).lines().count() + 1;
  }
}
