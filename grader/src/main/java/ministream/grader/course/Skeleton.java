package ministream.grader.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import ministream.grader.io.Fingerprint;

/**
 * The fingerprints by which a version of a course's file is known again. None depends on the file's
 * layout, on its imports or on the order of its members.
 *
 * @param code of the code outside the fences
 * @param solution of what is inside the fences
 * @param comments one for each comment outside the fences
 */
record Skeleton(String code, String solution, List<String> comments) {
  static Skeleton of(String source) {
    String outside = JavaSource.withoutImports(Fences.outside(source));
    String text = JavaSource.withoutComments(outside);
    List<String> bodies =
        Fences.in(source).stream()
            .map(fence -> JavaSource.withoutSpace(fence.bodyIn(source)))
            .sorted()
            .toList();
    return new Skeleton(
        "%.12s"
            .formatted(
                Fingerprint.of(
                    inOrder(text, 0, text.length(), Member.in(JavaSource.codeOf(outside))))),
        "%.12s".formatted(Fingerprint.of(bodies)),
        JavaSource.commentsIn(outside).stream().map(Skeleton::fingerprintOf).toList());
  }

  /** Reads what {@link #line} wrote. */
  static Skeleton parse(String line) {
    List<String> words = List.of(line.split(" "));
    return new Skeleton(words.get(0), words.get(1), words.subList(2, words.size()));
  }

  /** What follows the file's path in {@code released-skeletons.txt}. */
  String line() {
    return (code + " " + solution + " " + String.join(" ", comments)).strip();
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

  private static String fingerprintOf(MatchResult comment) {
    return "%.6s".formatted(Fingerprint.of(comment.group().replaceAll("[\\s*/]++", "")));
  }

  /**
   * Copies a learner's comments from outside the fences of one version of a file into another
   * version. Each goes above the member that it belonged to, or else to the end of the file.
   *
   * @param courses the fingerprints of the comments that the course wrote
   */
  static String withCommentsOf(String from, Set<String> courses, String into) {
    String outside = Fences.outside(from);
    List<Member> members = Member.in(JavaSource.codeOf(outside));
    List<Member> places =
        Member.in(JavaSource.codeOf(Fences.outside(into))).stream().flatMap(Member::all).toList();
    SortedMap<Integer, List<String>> added = new TreeMap<>(Collections.reverseOrder());
    for (MatchResult comment : JavaSource.commentsIn(outside)) {
      if (!courses.contains(fingerprintOf(comment))) {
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
