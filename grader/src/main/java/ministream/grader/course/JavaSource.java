package ministream.grader.course;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the text of a Java file shows without compiling it, so also when it has errors. */
public final class JavaSource {
  /** An import on a line of its own. The group is the name that it imports, or a star. */
  static final Pattern IMPORT =
      Pattern.compile(
          "^import (?:static )?(?:\\w++\\.)++(\\w++|\\*);[ \\t]*+\\n", Pattern.MULTILINE);

  private static final Pattern COMMENT_OR_LITERAL =
      Pattern.compile(
          "//.*|/\\*(?s:.*?)(?:\\*/|\\z)|\"\"\"(?s:.*?)(?:\"\"\"|\\z)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^\\\\]|\\\\.)'");
  private static final Pattern SPACE = Pattern.compile("\\s++");
  private static final Pattern NAME = Pattern.compile("\\p{javaJavaIdentifierPart}++");
  private static final Pattern PACKAGE =
      Pattern.compile("\\bpackage\\s++([\\p{javaJavaIdentifierPart}.]++)\\s*+;");
  static final Pattern TYPE =
      Pattern.compile("\\b(?:class|interface|enum|record)\\s++(" + NAME + ")");

  private JavaSource() {}

  /** The source with spaces in place of its comments and its literals of text. */
  public static String codeOf(String source) {
    return COMMENT_OR_LITERAL.matcher(source).replaceAll(found -> blank(found.group()));
  }

  /** The source with spaces in place of its comments. */
  static String withoutComments(String source) {
    return COMMENT_OR_LITERAL
        .matcher(source)
        .replaceAll(found -> isComment(found) ? blank(found.group()) : "$0");
  }

  static List<MatchResult> commentsIn(String source) {
    return COMMENT_OR_LITERAL.matcher(source).results().filter(JavaSource::isComment).toList();
  }

  private static boolean isComment(MatchResult found) {
    return found.group().startsWith("/");
  }

  /** As many spaces, on as many lines. */
  static String blank(String text) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = letters[i] == '\n' ? '\n' : ' ';
    }
    return new String(letters);
  }

  public static String withoutSpace(String text) {
    return SPACE.matcher(text).replaceAll("");
  }

  /** The names that its code mentions. */
  public static Set<String> namesIn(String source) {
    return wordsIn(codeOf(source));
  }

  static Set<String> wordsIn(String text) {
    return NAME.matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** The types that it declares, nested ones too. */
  public static Set<String> typesIn(String source) {
    return TYPE.matcher(codeOf(source))
        .results()
        .map(found -> found.group(1))
        .collect(Collectors.toSet());
  }

  /** The names that it mentions and does not declare as types, which other files may. */
  public static Set<String> needsOf(String source) {
    Set<String> names = namesIn(source);
    names.removeAll(typesIn(source));
    return names;
  }

  /** The package that it declares, or empty. */
  public static String packageOf(String source) {
    Matcher declared = PACKAGE.matcher(codeOf(source));
    return declared.find() ? declared.group(1) : "";
  }

  /** Where it belongs by its package and its first type, whatever its file is called. */
  public static String pathOf(String source) {
    Matcher type = TYPE.matcher(codeOf(source));
    return packageOf(source).replace('.', '/') + "/" + (type.find() ? type.group(1) : "") + ".java";
  }

  /** The name of the class that a file at this path holds. */
  public static String classAt(String path) {
    int end = path.endsWith(".java") ? path.length() - ".java".length() : path.length();
    return path.substring(path.lastIndexOf('/') + 1, end);
  }

  static String withoutImports(String source) {
    return IMPORT.matcher(source).replaceAll("");
  }

  /** The source with another's imports for these names, and those with a star, added. */
  static String withImportsOf(String other, Set<String> names, String source) {
    String added =
        IMPORT
            .matcher(other)
            .results()
            .filter(line -> line.group(1).equals("*") || names.contains(line.group(1)))
            .map(MatchResult::group)
            .filter(line -> !source.contains(line))
            .collect(Collectors.joining());
    Matcher first = IMPORT.matcher(source);
    if (added.isEmpty() || first.find()) {
      return added.isEmpty()
          ? source
          : new StringBuilder(source).insert(first.start(), added).toString();
    }
    return new StringBuilder(source)
        .insert(codeOf(source).indexOf(';') + 1, "\n\n" + added.strip())
        .toString();
  }
}
