package ministream.grader.check.compile;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ministream.grader.check.compile.Build.Cause;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.course.Stage;
import ministream.grader.jvm.protocol.Compiling;
import ministream.grader.jvm.protocol.Compiling.Problem;
import ministream.tests.rules.Layer;

/** Lays out the compiler's errors as javac does. */
final class CompileErrors {
  private static final int MOST_ERRORS = 8;
  private static final int LONGEST_LINE = 200;
  private static final int LONGEST_MESSAGE = 1000;
  private static final Pattern MISSING_PACKAGE =
      Pattern.compile("package ([\\w.]+) does not exist");
  private static final Pattern TEST_CODE =
      Pattern.compile(
          "(ministream\\.(tests|grader)|org\\.(junit|assertj|opentest4j)|com\\.tngtech)(\\..*)?");

  private CompileErrors() {}

  static Optional<Refused> refusal(
      Stage stage, Map<String, String> sources, List<Problem> problems) {
    if (problems.isEmpty()) {
      return Optional.empty();
    }
    List<String> reaches =
        problems.stream().flatMap(problem -> reach(stage, problem).stream()).toList();
    if (!reaches.isEmpty()) {
      return Optional.of(new Refused(Cause.RULE_VIOLATION, String.join("\n", reaches)));
    }
    String report =
        problems.stream()
            .limit(MOST_ERRORS)
            .map(problem -> layOut(stage, sources, problem))
            .collect(Collectors.joining("\n"));
    return Optional.of(
        new Refused(
            Cause.COMPILE_ERROR, report + (problems.size() > MOST_ERRORS ? "\n(and more)" : "")));
  }

  /**
   * The tests and the later stages are not on the class path, so reaching for them ends up here.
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
    return later || TEST_CODE.matcher(name).matches()
        ? Optional.of(
            "%s:%s: uses %s, which belongs to %s"
                .formatted(
                    file,
                    problem.line(),
                    name,
                    later ? "a later stage" : "the tests or the grader"))
        : Optional.empty();
  }

  private static String layOut(Stage stage, Map<String, String> sources, Problem problem) {
    String message =
        problem.message().substring(0, Math.min(LONGEST_MESSAGE, problem.message().length()));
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
    return "%s/%s:%s: error: %s%s%s"
        .formatted(
            stage.sourceFolder(),
            problem.path(),
            problem.line(),
            parts[0],
            quoted,
            parts.length > 1 ? "\n" + parts[1] : "");
  }
}
