package ministream.grader.course;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ministream.grader.io.Fingerprint;
import ministream.tests.report.ExerciseIds;

/**
 * The comments that fence an exercise's solution, and the versions of a file that are made by
 * emptying or filling them. All keep the comments, so that one exercise can be replaced later.
 */
public final class Fences {
  private static final Pattern MARKER =
      Pattern.compile(
          "^([ \\t]*+)// ?(>>>|<<<) exercise (" + ExerciseIds.PATTERN + ")( members)?[ \\t]*+$",
          Pattern.MULTILINE);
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
    public String bodyIn(String source) {
      return source.substring(from, to);
    }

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

  /** How often a source says that an exercise is not written yet. */
  public static int todosIn(String source, String exercise) {
    return source.split(Pattern.quote(todoMessage(exercise)), -1).length - 1;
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
    List<MatchResult> markers = MARKER.matcher(source).results().toList();
    List<Fence> fences = new ArrayList<>();
    for (int i = 1; i < markers.size(); i++) {
      MatchResult open = markers.get(i - 1);
      MatchResult close = markers.get(i);
      if (open.group(2).equals(">>>")
          && close.group(2).equals("<<<")
          && open.group(3).equals(close.group(3))) {
        fences.add(
            new Fence(
                open.group(3),
                open.group(4) != null,
                open.group(1),
                open.end() + 1,
                close.start()));
      }
    }
    return fences;
  }

  public static List<Fence> in(String source, String exercise) {
    return in(source).stream().filter(fence -> fence.exercise().equals(exercise)).toList();
  }

  /**
   * The source with the chosen exercises unwritten, and without the imports that only they used.
   */
  public static String starter(String source, Predicate<String> unwritten) {
    String emptied = emptied(source, unwritten);
    Set<String> used = JavaSource.wordsIn(JavaSource.withoutImports(emptied)); // Javadoc too.
    return JavaSource.IMPORT
        .matcher(emptied)
        .replaceAll(line -> line.group(1).equals("*") || used.contains(line.group(1)) ? "$0" : "")
        .replace("\n\n\n", "\n\n");
  }

  /** The source with the chosen exercises unwritten, and all else as it was. */
  public static String emptied(String source, Predicate<String> unwritten) {
    return filled(
        source, fence -> unwritten.test(fence.exercise()) ? fence.todo() : fence.bodyIn(source));
  }

  /**
   * Splices: puts the chosen exercises' bodies from one version of a file into another, with the
   * imports that they need. Fences are matched by their exercise and their order.
   *
   * @return empty if the two do not have the same fences for one of those exercises
   */
  public static Optional<String> spliced(String from, String into, Predicate<String> chosen) {
    Map<String, List<Fence>> given =
        in(from).stream().collect(Collectors.groupingBy(Fence::exercise));
    Map<String, List<Fence>> places =
        in(into).stream().collect(Collectors.groupingBy(Fence::exercise));
    Map<Fence, String> bodies = new HashMap<>();
    for (String exercise : given.keySet().stream().filter(chosen).toList()) {
      List<Fence> targets = places.getOrDefault(exercise, List.of());
      if (targets.size() != given.get(exercise).size()) {
        return Optional.empty();
      }
      for (int i = 0; i < targets.size(); i++) {
        bodies.put(targets.get(i), given.get(exercise).get(i).bodyIn(from));
      }
    }
    String text = filled(into, fence -> bodies.getOrDefault(fence, fence.bodyIn(into)));
    return Optional.of(
        JavaSource.withImportsOf(
            from, JavaSource.namesIn(String.join("\n", bodies.values())), text));
  }

  /** Stands for what is outside the fences, whatever its imports and its white space. */
  public static String skeletonOf(String source) {
    return Fingerprint.of(
        JavaSource.withoutImports(filled(source, fence -> "")).replaceAll("\\s+", ""));
  }

  private static String filled(String source, Function<Fence, String> bodyOf) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Fence fence : in(source)) {
      text.append(source, done, fence.from()).append(bodyOf.apply(fence));
      done = fence.to();
    }
    return text.append(source, done, source.length()).toString();
  }
}
