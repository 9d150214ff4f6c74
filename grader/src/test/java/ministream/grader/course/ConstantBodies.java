package ministream.grader.course;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ministream.grader.course.Fences.Fence;
import ministream.grader.fixtures.Project;

/** The reference, with one exercise's methods doing nothing but return a constant. */
final class ConstantBodies {
  private static final Pattern RETURN_TYPE =
      Pattern.compile("(\\w+)(?:<[^(]*>)? \\w+\\([^)]*\\) \\{\\s*\\z");

  private ConstantBodies() {}

  /** One that says no, and where that differs one that says yes. */
  static List<Project> of(String exercise) {
    Project no = saying(false, exercise);
    Project yes = saying(true, exercise);
    return yes.files().equals(no.files()) ? List.of(no) : List.of(no, yes);
  }

  private static Project saying(boolean truth, String exercise) {
    Project project = Project.reference();
    project
        .files()
        .forEach(
            (path, source) -> {
              StringBuilder text = new StringBuilder(source);
              Fences.in(source, exercise).stream()
                  .filter(fence -> !fence.members())
                  .sorted(Comparator.comparingInt(fence -> -fence.from()))
                  .forEach(
                      fence ->
                          text.replace(
                              fence.from(), fence.to(), constantFor(source, fence, truth) + "\n"));
              project.put(path, text.toString());
            });
    return project;
  }

  private static String constantFor(String source, Fence fence, boolean truth) {
    String code = JavaSource.codeOf(source);
    Matcher method =
        RETURN_TYPE.matcher(code.substring(Math.max(0, fence.from() - 400), fence.from()));
    return switch (method.find() ? method.group(1) : "void") {
      case "void" -> "";
      case "boolean" -> "return " + truth + ";";
      case "int", "long" -> "return 0;";
      case "List" -> "return List.of();";
      case "Optional", "OptionalLong" -> "return " + method.group(1) + ".empty();";
      case "Cursor" -> truth ? "return null;" : "return () -> false;";
      default -> "return null;";
    };
  }
}
