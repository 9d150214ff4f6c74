package ministream.grader.course;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import ministream.tests.report.ExerciseIds;

/**
 * The comments that fence an exercise's solution, and the starter that is made by emptying them.
 * The starter keeps the comments, so that one exercise can be reset or compared later.
 */
public final class Fences {
  private static final Pattern FENCE =
      Pattern.compile(
          "^([ \\t]*)// >>> exercise ("
              + ExerciseIds.PATTERN
              + ")( members)?[ \\t]*\\n((?s:.*?))^[ \\t]*// <<< exercise \\2[ \\t]*$",
          Pattern.MULTILINE);
  private static final Pattern IMPORT =
      Pattern.compile("^import (?:static )?[\\w.]+\\.(\\w+);\\n", Pattern.MULTILINE);

  private static final Pattern METHOD =
      Pattern.compile("^[ \\t]+[\\w<][^(\\n=*]* (\\w+)\\([^)]*\\) \\{$", Pattern.MULTILINE);

  private Fences() {}

  /**
   * One fenced stretch of a source.
   *
   * @param members whether it holds fields and methods, not statements
   * @param from where its body begins in the source
   * @param to where its body ends
   */
  public record Fence(String exercise, boolean members, String indent, int from, int to) {
    /** What a starter has in place of the body. */
    public String todo() {
      return members
          ? indent + "// TODO " + exercise + ": your fields and private methods go here.\n"
          : indent + "throw new UnsupportedOperationException(" + todoMessage(exercise) + ");\n";
    }
  }

  /** The string literal by which an unwritten exercise is known. */
  public static String todoMessage(String exercise) {
    return "\"exercise " + exercise + " is not written yet\"";
  }

  /** The name of the method that some source ends in, as far as its layout shows. */
  public static String lastMethodIn(String source) {
    return METHOD
        .matcher(source)
        .results()
        .reduce((earlier, later) -> later)
        .map(method -> method.group(1))
        .orElse("");
  }

  /** The fences in a source whose lines end in a plain line feed. */
  public static List<Fence> in(String source) {
    return FENCE
        .matcher(source)
        .results()
        .map(
            found ->
                new Fence(
                    found.group(2),
                    found.group(3) != null,
                    found.group(1),
                    found.start(4),
                    found.end(4)))
        .toList();
  }

  public static List<Fence> in(String source, String exercise) {
    return in(source).stream().filter(fence -> fence.exercise().equals(exercise)).toList();
  }

  /**
   * The source with the chosen exercises unwritten, and without the imports that only they used.
   */
  public static String starter(String source, Predicate<String> unwritten) {
    String emptied = emptied(source, unwritten);
    String code = IMPORT.matcher(emptied).replaceAll("");
    String kept =
        IMPORT
            .matcher(emptied)
            .replaceAll(
                line ->
                    Pattern.compile("\\b" + line.group(1) + "\\b").matcher(code).find()
                        ? "$0"
                        : "");
    return kept.replace("\n\n\n", "\n\n");
  }

  /** The source with the chosen exercises unwritten, and all else as it was. */
  public static String emptied(String source, Predicate<String> unwritten) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Fence fence : in(source)) {
      if (unwritten.test(fence.exercise())) {
        text.append(source, done, fence.from()).append(fence.todo());
        done = fence.to();
      }
    }
    return text.append(source, done, source.length()).toString();
  }
}
