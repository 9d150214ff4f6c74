package ministream.grader.learn.practice;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.Fences.Fence;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Stage;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.Workspace;

/** An exercise's reference solution beside the learner's, or above it where there is no room. */
public final class SideBySide {
  private static final int WIDEST = 160;

  private SideBySide() {}

  public static String of(Workspace workspace, Exercise exercise, int terminalWidth)
      throws IOException {
    int width = Math.min(terminalWidth, WIDEST);
    Stage stage = workspace.stageOf(exercise);
    Map<String, String> own = workspace.code().sources(stage);
    Map<String, String> starters = workspace.starters(stage);
    StringJoiner text = new StringJoiner("\n\n");
    for (Map.Entry<String, String> file : workspace.course().sources(stage).entrySet()) {
      String name = JavaSource.classAt(file.getKey()) + ".java";
      String reference = file.getValue();
      List<Fence> fences = Fences.in(reference, exercise.id());
      if (!fences.isEmpty() && Fences.in(starters.getOrDefault(file.getKey(), "")).isEmpty()) {
        text.add(
            name
                + ", the reference's whole file, since you build this part your own way\n"
                + fitted(reference.lines().toList(), width));
        continue;
      }
      String source = own.getOrDefault(file.getKey(), "");
      Map<Fence, Fence> ownFences = Fences.paired(reference, source);
      for (Fence fence : fences) {
        List<String> yours =
            ownFences.containsKey(fence)
                ? body(source, ownFences.get(fence))
                : List.of("(the exercise comments were changed; see your file)");
        String place =
            fence.members() ? "fields and methods" : Fences.methodAt(reference, fence.from());
        text.add(name + ", " + place + "\n" + beside(body(reference, fence), yours, width));
      }
    }
    return text.toString();
  }

  private static List<String> body(String source, Fence fence) {
    return source
        .substring(fence.from(), fence.to())
        .replace("\t", "  ")
        .stripTrailing()
        .stripIndent()
        .lines()
        .toList();
  }

  /** Indents code, and continues a long line on the next row. A comment stays a comment. */
  private static String fitted(List<String> code, int width) {
    StringJoiner rows = new StringJoiner("\n");
    for (String line : code) {
      String text = ("  " + line).stripTrailing();
      String start = "";
      for (String row :
          Terminal.wrapped(text, text.length() > width ? width - 4 : width).split("\n", -1)) {
        rows.add(row.replaceFirst("^ *", "$0" + start));
        start = row.contains("//") || start.equals("// ") ? "// " : "    ";
      }
    }
    return rows.toString();
  }

  private static String beside(List<String> reference, List<String> yours, int width) {
    int left = Math.max("reference".length(), widthOf(reference));
    if (left + widthOf(yours) + 5 > width) {
      return "reference:\n" + fitted(reference, width) + "\nyours:\n" + fitted(yours, width);
    }
    String row = "  %-" + left + "s | %s";
    StringJoiner lines = new StringJoiner("\n").add(row.formatted("reference", "yours"));
    for (int i = 0; i < Math.max(reference.size(), yours.size()); i++) {
      lines.add(
          row.formatted(
                  i < reference.size() ? reference.get(i) : "",
                  i < yours.size() ? yours.get(i) : "")
              .stripTrailing());
    }
    return lines.toString();
  }

  private static int widthOf(List<String> lines) {
    return lines.stream().mapToInt(String::length).max().orElse(0);
  }
}
