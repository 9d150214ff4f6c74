package ministream.grader.teach.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.StringWriter;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.io.Terminal;

/** The HTML reports. Their templates escape every value, and load nothing from anywhere. */
final class Pages {
  private static final int BANDS = 10;

  private final MustacheFactory templates =
      new DefaultMustacheFactory("ministream/grader/teach/report");

  String feedback(Result result) {
    Map<String, Object> page = summaryOf(result);
    page.put("notes", result.notes());
    page.put("notGraded", result.notGraded());
    page.put("stages", result.stages().stream().map(Pages::stage).toList());
    return render("feedback.html", page);
  }

  String index(Map<String, Result> byFolder) {
    List<Map<String, Object>> rows = new ArrayList<>();
    byFolder.forEach(
        (folder, result) -> {
          Map<String, Object> row = summaryOf(result);
          row.put(
              "link",
              "./"
                  + URLEncoder.encode(folder, UTF_8).replace("+", "%20")
                  + "/"
                  + ResultsFolder.FEEDBACK);
          row.put("note", Notes.of(result));
          rows.add(row);
        });
    Result any = byFolder.values().iterator().next();
    List<Result> scored =
        byFolder.values().stream().filter(result -> result.score() != null).toList();
    return render(
        "index.html",
        Map.of(
            "count", rows.size(),
            "passed", scored.stream().filter(result -> result.status() == Status.PASSED).count(),
            "mean",
                String.format(
                    Locale.ROOT,
                    "%.1f",
                    scored.stream().mapToInt(Result::score).average().orElse(0)),
            "maxScore", any.maxScore(),
            "seed", any.seed(),
            "bands", IntStream.rangeClosed(0, BANDS).mapToObj(band -> band(band, scored)).toList(),
            "exercises",
                any.countedExercises().stream()
                    .map(exercise -> passRate(exercise, scored))
                    .toList(),
            "rows", rows));
  }

  private static Map<String, Object> summaryOf(Result result) {
    return new HashMap<>(
        Map.of(
            "name", Terminal.harmless(result.submission()),
            "status", result.status().label(),
            "tone", tone(result.status() == Status.PASSED),
            "score", result.scoreText(),
            "seed", result.seed(),
            "seconds", result.seconds()));
  }

  private static Map<String, Object> stage(StageResult stage) {
    return Map.of(
        "number", stage.number(),
        "title", stage.title(),
        "score", stage.score() + "/" + stage.maxScore(),
        "counted", stage.counted(),
        "problem", Terminal.harmless(stage.problem()),
        "exercises", stage.exercises().stream().map(Pages::exercise).toList());
  }

  private static Map<String, Object> exercise(ExerciseResult exercise) {
    return Map.of(
        "id", exercise.id(),
        "title", exercise.title(),
        "score", exercise.score() + "/" + exercise.points(),
        "verdict", exercise.verdict().label(),
        "tone", tone(exercise.passed()),
        "failure", Terminal.harmless(exercise.failure()),
        "scenario", exercise.scenario(),
        "printed", exercise.passed() ? "" : Terminal.harmless(exercise.printed()));
  }

  private static Map<String, Object> band(int band, List<Result> scored) {
    String label =
        band == BANDS
            ? "full marks"
            : band * 100 / BANDS + " to " + ((band + 1) * 100 / BANDS - 1) + "%";
    return bar(label, scored, result -> result.score() * BANDS / result.maxScore() == band);
  }

  private static Map<String, Object> passRate(ExerciseResult exercise, List<Result> scored) {
    return bar(
        exercise.id() + " " + exercise.title(),
        scored,
        result ->
            result.countedExercises().stream()
                .anyMatch(own -> own.id().equals(exercise.id()) && own.passed()));
  }

  private static Map<String, Object> bar(
      String label, List<Result> scored, Predicate<Result> included) {
    long count = scored.stream().filter(included).count();
    return Map.of(
        "label",
        label,
        "count",
        count,
        "percent",
        Math.round(100.0 * count / Math.max(1, scored.size())));
  }

  private static String tone(boolean passed) {
    return passed ? "good" : "bad";
  }

  private String render(String template, Map<String, Object> page) {
    return templates.compile(template).execute(new StringWriter(), page).toString();
  }
}
