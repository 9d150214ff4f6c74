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
import ministream.grader.learn.workspace.Workspace;

/** An exercise's reference solution beside the learner's. */
public final class SideBySide {
  private static final int WIDEST = 160;

  private SideBySide() {}

  public static String of(Workspace workspace, Exercise exercise) throws IOException {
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
                + ", the whole of the reference's, as you build this part your own way\n"
                + reference.indent(2).stripTrailing());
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
        text.add(name + ", " + place + "\n" + beside(body(reference, fence), yours));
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

  private static String beside(List<String> reference, List<String> yours) {
    int left = Math.max("reference".length(), widthOf(reference));
    if (left + widthOf(yours) + 5 > WIDEST) {
      return "  reference:\n"
          + String.join("\n", reference).indent(4)
          + "  yours:\n"
          + String.join("\n", yours).indent(4).stripTrailing();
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
