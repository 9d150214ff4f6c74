package ministream.grader.course;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import ministream.grader.io.Fingerprint;

/**
 * The fingerprints by which a version of a course's file is known again. None depends on the file's
 * layout, on its imports or on the order of its members.
 *
 * @param solution a fingerprint of the code inside the fences
 * @param code one for each member of its class and for each declaration beside those, without what
 *     is inside the fences
 * @param comments one for each comment outside the fences
 */
record Skeleton(String solution, Set<String> code, Set<String> comments) {
  static Skeleton of(String source) {
    String outside = Fences.outside(source);
    List<String> bodies =
        Fences.in(source).stream()
            .map(fence -> JavaSource.withoutSpace(fence.bodyIn(source)))
            .sorted()
            .toList();
    return new Skeleton(
        fingerprintOf(bodies),
        new TreeSet<>(partsOf(outside).keySet()),
        new TreeSet<>(JavaSource.commentsIn(outside).stream().map(Skeleton::ofComment).toList()));
  }

  /** The fingerprints of its code and of its comments. */
  Set<String> parts() {
    Set<String> parts = new HashSet<>(code);
    parts.addAll(comments);
    return parts;
  }

  /** Reads what {@link #line} wrote. */
  static Skeleton parse(String line) {
    String[] words = line.split(" ", -1);
    return new Skeleton(words[0], Set.of(words[1].split(",")), Set.of(words[2].split(",")));
  }

  /** What follows the file's path in {@code released-skeletons.txt}. */
  String line() {
    return solution + " " + String.join(",", code) + " " + String.join(",", comments);
  }

  /**
   * The members of a file's types by their fingerprints, and all else in the file as one more part
   * that has no member.
   */
  private static Map<String, Optional<Member>> partsOf(String outside) {
    String text = JavaSource.withoutComments(outside);
    char[] rest = text.toCharArray();
    Map<String, Optional<Member>> parts = new LinkedHashMap<>();
    for (Member top : Member.in(JavaSource.codeOf(outside))) {
      for (Member member : text.startsWith("import ", top.start()) ? List.of(top) : top.members()) {
        Arrays.fill(rest, member.from(), member.to(), ' ');
        if (!member.equals(top)) {
          String code = inOrder(text, member.from(), member.to(), member.members());
          // The second copy of a member gets its own fingerprint, so it counts as the learner's.
          parts.put(
              fingerprintOf(parts.containsKey(fingerprintOf(code)) ? member : code),
              Optional.of(member));
        }
      }
    }
    parts.put(fingerprintOf(JavaSource.withoutSpace(new String(rest))), Optional.empty());
    return parts;
  }

  /** A stretch of text without its white space, and with its members sorted. */
  private static String inOrder(String text, int from, int to, List<Member> members) {
    List<String> sorted = new ArrayList<>();
    StringBuilder rest = new StringBuilder();
    for (Member member : members) {
      rest.append(text, from, member.from());
      sorted.add(inOrder(text, member.from(), member.to(), member.members()));
      from = member.to();
    }
    Collections.sort(sorted);
    return JavaSource.withoutSpace(rest.append(text, from, to).toString()) + sorted;
  }

  private static String ofComment(MatchResult comment) {
    return fingerprintOf(comment.group().replaceAll("[\\s*/]++", ""));
  }

  private static String fingerprintOf(Object content) {
    return Fingerprint.of(content).substring(0, 8);
  }

  /**
   * Copies what a learner has added outside the fences from one version of a file into another.
   * Members go to the end of the class. A comment goes above the member that it belonged to, or
   * else to the end of the file.
   *
   * @param courses the fingerprints of all the code and comments that the course wrote
   */
  static String withAdditionsOf(String from, Set<String> courses, String into) {
    String members =
        partsOf(Fences.outside(from)).entrySet().stream()
            .filter(part -> !courses.contains(part.getKey()))
            .flatMap(part -> part.getValue().stream())
            .map(member -> "\n  " + from.substring(member.start(), member.to()).strip() + "\n")
            .collect(Collectors.joining());
    int end = Math.max(0, JavaSource.codeOf(Fences.outside(into)).lastIndexOf('}'));
    String text = new StringBuilder(into).insert(end, members).toString();
    Set<String> present = new HashSet<>(courses);
    present.addAll(of(members).comments());
    return withCommentsOf(
        from, present, JavaSource.withImportsOf(from, JavaSource.namesIn(members), text));
  }

  private static String withCommentsOf(String from, Set<String> skipped, String into) {
    String outside = Fences.outside(from);
    List<Member> members = Member.in(JavaSource.codeOf(outside));
    List<Member> places =
        Member.in(JavaSource.codeOf(Fences.outside(into))).stream().flatMap(Member::all).toList();
    SortedMap<Integer, List<String>> added = new TreeMap<>(Collections.reverseOrder());
    for (MatchResult comment : JavaSource.commentsIn(outside)) {
      if (!skipped.contains(ofComment(comment))) {
        int place =
            Member.around(comment.start(), members).stream()
                .flatMap(owner -> sameAs(owner, places).stream())
                .reduce((outer, inner) -> inner)
                .map(Member::start)
                .orElse(into.length());
        added.computeIfAbsent(place, any -> new ArrayList<>()).add(comment.group());
      }
    }
    StringBuilder text = new StringBuilder(into);
    added.forEach(
        (place, comments) -> {
          String indent =
              JavaSource.blank(into.substring(into.lastIndexOf('\n', place - 1) + 1, place));
          text.insert(
              place,
              comments.stream().collect(Collectors.joining("\n" + indent, "", "\n" + indent)));
        });
    return text.toString();
  }

  private static Optional<Member> sameAs(Member member, List<Member> others) {
    return others.stream()
        .filter(other -> other.name().equals(member.name()))
        .min(Comparator.comparing(other -> !other.parameters().equals(member.parameters())));
  }
}
