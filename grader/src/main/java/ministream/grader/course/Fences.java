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
import ministream.tests.report.ExerciseIds;

/**
 * The comments that fence an exercise's solution, and the versions of a file that are made by
 * emptying or filling them. Every version keeps the fence comments, so that one exercise can be
 * replaced later.
 */
public final class Fences {
  private static final Pattern MARKER =
      Pattern.compile(
          "^([ \\t]*+)// *+(>>>|<<<) exercise (" + ExerciseIds.PATTERN + ")( members)?[ \\t]*+$",
          Pattern.MULTILINE);

  /** The ways to match the members around two fences, from the surest to the weakest. */
  private static final List<Function<Member, String>> SIGNS =
      List.of(Member::signature, Member::name, Member::parameters, any -> "");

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

    public boolean isUnwrittenIn(String source) {
      return JavaSource.withoutSpace(bodyIn(source)).equals(JavaSource.withoutSpace(todo()));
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

  /** The name of the method that holds a position in a source. */
  public static String methodAt(String source, int position) {
    String name = holderOf(position, Member.in(JavaSource.codeOf(outside(source)))).name();
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static Member holderOf(int position, List<Member> members) {
    return Member.around(position, members).stream()
        .filter(member -> member.start() <= position)
        .reduce((outer, inner) -> inner)
        .orElse(new Member("", "", 0, 0, 0, List.of()));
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

  /** Whether every fence holds only its TODO, however that is laid out. */
  public static boolean isUnwritten(String source) {
    return in(source).stream().allMatch(fence -> fence.isUnwrittenIn(source));
  }

  /** The source with the chosen exercises unwritten, and all else as it was. */
  public static String emptied(String source, Predicate<String> unwritten) {
    return filled(
        source, fence -> unwritten.test(fence.exercise()) ? fence.todo() : fence.bodyIn(source));
  }

  /**
   * For each fence in one version of a file, the same fence in another version, if that has it. A
   * fence is known by its exercise and by the member that holds it, wherever that member stands.
   */
  public static Map<Fence, Fence> paired(String one, String other) {
    Map<Fence, Member> unpaired = holdersIn(one);
    Map<Fence, Member> free = holdersIn(other);
    Map<Fence, Fence> pairs = new HashMap<>();
    for (Function<Member, String> sign : SIGNS) {
      Map<List<Object>, List<Fence>> candidates = bySign(free, sign);
      bySign(unpaired, sign)
          .forEach(
              (key, fences) -> {
                List<Fence> same = candidates.getOrDefault(key, List.of());
                if (fences.size() == 1 && same.size() == 1) {
                  pairs.put(fences.get(0), same.get(0));
                  unpaired.remove(fences.get(0));
                  free.remove(same.get(0));
                }
              });
    }
    return pairs;
  }

  private static Map<Fence, Member> holdersIn(String source) {
    List<Member> members = Member.in(JavaSource.codeOf(outside(source)));
    Map<Fence, Member> holders = new HashMap<>();
    in(source).forEach(fence -> holders.put(fence, holderOf(fence.from(), members)));
    return holders;
  }

  private static Map<List<Object>, List<Fence>> bySign(
      Map<Fence, Member> holders, Function<Member, String> sign) {
    return holders.keySet().stream()
        .collect(
            Collectors.groupingBy(
                fence ->
                    List.of(fence.exercise(), fence.members(), sign.apply(holders.get(fence)))));
  }

  /**
   * Puts the chosen exercises' bodies from one version of a file into another, with the imports
   * that they need.
   *
   * @return empty if the two do not have the same fences for one of those exercises
   */
  public static Optional<String> spliced(String from, String into, Predicate<String> chosen) {
    List<Fence> given = in(from).stream().filter(fence -> chosen.test(fence.exercise())).toList();
    Set<String> exercises = given.stream().map(Fence::exercise).collect(Collectors.toSet());
    Map<Fence, Fence> pairs = given.isEmpty() ? Map.of() : paired(from, into);
    Map<Fence, String> bodies = new HashMap<>();
    given.forEach(fence -> bodies.put(pairs.get(fence), fence.bodyIn(from)));
    if (!pairs.keySet().containsAll(given)
        || in(into).stream()
            .anyMatch(
                fence ->
                    exercises.contains(fence.exercise())
                        && !fence.members()
                        && !bodies.containsKey(fence))) {
      return Optional.empty();
    }
    String text = filled(into, fence -> bodies.getOrDefault(fence, fence.bodyIn(into)));
    return Optional.of(
        JavaSource.withImportsOf(
            from, JavaSource.namesIn(String.join("\n", bodies.values())), text));
  }

  /** The source with spaces in place of its fences and of what is in them. */
  static String outside(String source) {
    return MARKER
        .matcher(filled(source, fence -> JavaSource.blank(fence.bodyIn(source))))
        .replaceAll(marker -> JavaSource.blank(marker.group()));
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
