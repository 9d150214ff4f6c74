package ministream.grader.course;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A declaration in a Java file: a type, a method, a field, an import or the package. Members are
 * found by their braces and semicolons, so a file with errors has them too.
 *
 * @param name with the names of the types around it
 * @param parameters those of a method or a constructor, without white space
 * @param from where the comments above it begin
 * @param start where its code begins
 * @param to where it ends, after any comment on its last line
 * @param members those of a type
 */
record Member(String name, String parameters, int from, int start, int to, List<Member> members) {
  private static final Pattern ANNOTATION = Pattern.compile("@\\w++(\\s*+\\([^)]*+\\))?");

  private static final Pattern METHOD = Pattern.compile("\\b(\\w++)\\s*+\\(([^)]*+)");
  private static final Pattern EMPTY_REST_OF_LINE = Pattern.compile("[ \\t]*+\\n");

  /** A nested type with a longer name is not entered, so that no file can overflow the stack. */
  private static final int DEEPEST_NAME = 200;

  /** The members at the top of a file, from its code as {@link JavaSource#codeOf} gives it. */
  static List<Member> in(String code) {
    return between(code, 0, code.length(), "");
  }

  /** The members that hold a position, from the outermost type inwards. */
  static List<Member> around(int position, List<Member> members) {
    return members.stream()
        .filter(member -> member.from <= position && position < member.to)
        .flatMap(
            member -> Stream.concat(Stream.of(member), around(position, member.members).stream()))
        .toList();
  }

  /** This member and all those inside it. */
  Stream<Member> all() {
    return Stream.concat(Stream.of(this), members.stream().flatMap(Member::all));
  }

  String signature() {
    return name + "(" + parameters + ")";
  }

  private static List<Member> between(String code, int from, int to, String owner) {
    List<Member> members = new ArrayList<>();
    int depth = 0;
    int headEnd = -1;
    for (int at = from; at < to; at++) {
      char letter = code.charAt(at);
      if (depth == 0 && headEnd < 0 && "{=;".indexOf(letter) >= 0) {
        headEnd = at;
      }
      depth += letter == '{' || letter == '(' ? 1 : letter == '}' || letter == ')' ? -1 : 0;
      boolean endsBody = letter == '}' && headEnd >= 0 && code.charAt(headEnd) == '{';
      if (depth == 0 && (letter == ';' || endsBody)) {
        members.add(of(code, from, headEnd, at, owner));
        from = Math.min(to, members.get(members.size() - 1).to);
        headEnd = -1;
      }
    }
    return members;
  }

  /** The member whose head ends at its first brace, equals sign or semicolon. */
  private static Member of(String code, int from, int headEnd, int last, String owner) {
    String spaced = code.substring(from, headEnd);
    int start = headEnd - spaced.stripLeading().length();
    String head = ANNOTATION.matcher(spaced.strip()).replaceAll("");
    Matcher rest = EMPTY_REST_OF_LINE.matcher(code).region(last + 1, code.length());
    int to = rest.lookingAt() ? rest.end() : last + 1;
    Matcher type = JavaSource.TYPE.matcher(head);
    if (code.charAt(headEnd) == '{' && type.find() && owner.length() < DEEPEST_NAME) {
      String name = owner + type.group(1);
      return new Member(name, "", from, start, to, between(code, headEnd + 1, last, name + "."));
    }
    Matcher method = METHOD.matcher(head);
    if (method.find()) {
      String parameters = JavaSource.withoutSpace(method.group(2));
      return new Member(owner + method.group(1), parameters, from, start, to, List.of());
    }
    return new Member(
        owner + head.substring(head.lastIndexOf(' ') + 1), "", from, start, to, List.of());
  }
}
