package ministream.grader.check.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import ministream.grader.check.compile.Build.Cause;
import ministream.grader.check.compile.Build.Flaw;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Stage;
import ministream.grader.jvm.parent.ChildStopped;
import ministream.grader.jvm.protocol.Compiling;
import ministream.grader.jvm.protocol.Compiling.Problem;
import ministream.tests.rules.Layer;

/** Turns compile errors and broken rules into flaws, each with a file, a line and a message. */
final class Flaws {
  private static final Pattern VIOLATION =
      Pattern.compile("(.+?\\.java):(\\d+): (?:(?:uses|declares) [\\w.$]*?(\\w+), which)?");
  private static final int LONGEST_LINE = 200;
  private static final int LONGEST_MESSAGE = 1000;
  private static final Pattern MISSING_PACKAGE =
      Pattern.compile("package ([\\w.]+) does not exist");
  private static final Pattern TEST_CODE =
      Pattern.compile(
          "(ministream\\.(tests|grader)|org\\.(junit|assertj|opentest4j)|com\\.tngtech)(\\..*)?");

  /** Matches javac's errors for the parts of newer JDKs that editors most often suggest. */
  private static final Pattern NEWER_API =
      Pattern.compile(
          "symbol: +(class Sequenced(Collection|Set|Map)|(class|variable) (Gatherers?|IO))\\b"
              + "|symbol: +method (reversed|(get|add|remove|put)(First|Last)|sequenced\\w+"
              + "|(first|last|pollFirst|pollLast)Entry|clamp|ceil(Div|Mod)\\w*|\\w+Exact"
              + "|new(Linked)?Hash(Map|Set)|gather|isPositive|repeat)\\(.*"
              + "\\s+location: (class|interface|variable \\S+ of type) java\\.");

  private static final String JAVA_17 =
      "\n  The course is Java 17, whichever JDK runs it, and Java 17 does not have this.";

  private Flaws() {}

  /** Lays the errors out as javac does. */
  static Refused ofCompiler(Stage stage, Map<String, String> sources, List<Problem> problems) {
    List<Flaw> errors = new ArrayList<>();
    List<Flaw> violations = new ArrayList<>();
    for (Problem problem : problems) {
      errors.add(new Flaw(problem.path(), problem.line(), layOut(stage, sources, problem)));
      reach(stage, problem)
          .ifPresent(why -> violations.add(new Flaw(problem.path(), problem.line(), why)));
    }
    return violations.isEmpty()
        ? new Refused(Cause.COMPILE_ERROR, errors)
        : new Refused(Cause.RULE_VIOLATION, violations);
  }

  static Refused ofStoppedCompiler(ChildStopped stopped) {
    return switch (stopped.reason()) {
      case DEADLINE ->
          new Refused(Cause.OUT_OF_TIME, "the time limit passed while it was being compiled");
      case CPU_LIMIT, OUT_OF_MEMORY ->
          new Refused(Cause.COMPILE_ERROR, "the compiler ran out of time or memory on this source");
    };
  }

  /**
   * A class file has no line numbers for declarations, so a violation may state a wrong line. The
   * flaw then gets the first line that names the forbidden class or member.
   */
  static Flaw ofRule(Map<String, String> sources, String violation) {
    Matcher parts = VIOLATION.matcher(violation);
    String path = parts.lookingAt() ? pathOf(sources, parts.group(1)) : "";
    if (path.isEmpty()) {
      return new Flaw("", 0, violation);
    }
    List<String> lines = JavaSource.codeOf(sources.get(path)).lines().toList();
    int stated = Integer.parseInt(parts.group(2));
    int line =
        IntStream.concat(IntStream.of(stated), IntStream.rangeClosed(1, lines.size()))
            .filter(
                at ->
                    parts.group(3) != null
                        && at <= lines.size()
                        && !lines.get(at - 1).startsWith("import "))
            .filter(at -> JavaSource.namesIn(lines.get(at - 1)).contains(parts.group(3)))
            .findFirst()
            .orElse(stated);
    return new Flaw(path, line, parts.group(1) + ":" + line + violation.substring(parts.end(2)));
  }

  static Flaw ofMissingApi(Map<String, String> sources, String listed) {
    String owner = PublicApi.sourceOf(listed);
    String file = JavaSource.classAt(owner) + ".java";
    return new Flaw(
        pathOf(sources, owner), 0, file + ": a public signature is changed or missing: " + listed);
  }

  private static String pathOf(Map<String, String> sources, String ending) {
    return sources.keySet().stream()
        .filter(path -> ("/" + path).endsWith("/" + ending))
        .findFirst()
        .orElse("");
  }

  /**
   * The broken rule behind a compile error, if there is one. Code that uses the tests or a later
   * stage fails to compile, because they are not on the class path.
   */
  private static Optional<String> reach(Stage stage, Problem problem) {
    String file = problem.path().substring(problem.path().lastIndexOf('/') + 1);
    if (Compiling.RESERVED_NAME.equals(problem.code())) {
      return Optional.of(file + ":" + problem.line() + ": " + problem.message());
    }
    Matcher missing = MISSING_PACKAGE.matcher(problem.message());
    if (!missing.matches()) {
      return Optional.empty();
    }
    String name = missing.group(1);
    boolean later =
        Layer.ofPackage(name)
            .filter(layer -> layer.compareTo(Layer.ofModule(stage.module())) > 0)
            .isPresent();
    String owner = later ? "a later stage" : "the tests or the grader";
    return later || TEST_CODE.matcher(name).matches()
        ? Optional.of(
            "%s:%s: uses %s, which belongs to %s".formatted(file, problem.line(), name, owner))
        : Optional.empty();
  }

  private static boolean needsNewerJava(Problem problem) {
    return problem.code().matches("compiler\\.err\\.(preview\\.feature|feature\\.not)\\..*")
        || NEWER_API.matcher(problem.message()).find();
  }

  private static String layOut(Stage stage, Map<String, String> sources, Problem problem) {
    String message =
        problem.message().substring(0, Math.min(LONGEST_MESSAGE, problem.message().length()))
            + (needsNewerJava(problem) ? JAVA_17 : "");
    if (problem.path().isEmpty() || problem.line() < 1) {
      return "error: " + message;
    }
    String line =
        sources.get(problem.path()).lines().skip(problem.line() - 1).findFirst().orElse("");
    String[] parts = message.split("\n", 2);
    String quoted =
        line.length() > LONGEST_LINE
            ? ""
            : "\n"
                + line.replace("\t", " ".repeat(8))
                + "\n"
                + " ".repeat((int) Math.max(0, problem.column() - 1))
                + "^";
    return "%s:%s: error: %s%s%s"
        .formatted(
            stage.placeOf(problem.path()),
            problem.line(),
            parts[0],
            quoted,
            parts.length > 1 ? "\n" + parts[1] : "");
  }
}
