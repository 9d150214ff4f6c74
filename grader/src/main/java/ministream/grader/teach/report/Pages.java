package ministream.grader.teach.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Status;
import ministream.grader.io.Terminal;

/** The HTML reports. Their templates escape every value, and load nothing from anywhere. */
final class Pages {
  private static final int BANDS = 10;

  private final MustacheFactory templates =
      new DefaultMustacheFactory("ministream/grader/teach/report") {
        @Override
        public void encode(String value, Writer page) {
          super.encode(Terminal.harmless(value), page);
        }
      };

  record Index(
      Result any, long passed, String mean, List<Bar> bands, List<Bar> rates, List<Row> rows) {}

  record Bar(String label, long count, long percent) {}

  record Row(String link, Result result, String note) {}

  String feedback(Result result) {
    return render("feedback.html", result);
  }

  String index(Map<String, Result> byFolder) {
    Result any = byFolder.values().iterator().next();
    List<Result> scored =
        byFolder.values().stream().filter(result -> result.score() != null).toList();
    double mean = scored.stream().mapToInt(Result::score).average().orElse(0);
    return render(
        "index.html",
        new Index(
            any,
            scored.stream().filter(result -> result.status() == Status.PASSED).count(),
            String.format(Locale.ROOT, "%.1f", mean),
            IntStream.rangeClosed(0, BANDS).mapToObj(band -> band(band, scored)).toList(),
            any.countedExercises().stream().map(exercise -> passRate(exercise, scored)).toList(),
            byFolder.keySet().stream().map(folder -> row(folder, byFolder.get(folder))).toList()));
  }

  private static Row row(String folder, Result result) {
    return new Row(URLEncoder.encode(folder, UTF_8).replace("+", "%20"), result, Notes.of(result));
  }

  private static Bar band(int band, List<Result> scored) {
    String label =
        band == BANDS
            ? "full marks"
            : band * 100 / BANDS + " to " + ((band + 1) * 100 / BANDS - 1) + "%";
    return bar(label, scored, result -> result.score() * BANDS / result.maxScore() == band);
  }

  private static Bar passRate(ExerciseResult exercise, List<Result> scored) {
    return bar(
        exercise.id() + " " + exercise.title(),
        scored,
        result ->
            result.countedExercises().stream()
                .anyMatch(own -> own.id().equals(exercise.id()) && own.passed()));
  }

  private static Bar bar(String label, List<Result> scored, Predicate<Result> included) {
    long count = scored.stream().filter(included).count();
    return new Bar(label, count, Math.round(100.0 * count / Math.max(1, scored.size())));
  }

  private String render(String template, Object page) {
    return templates.compile(template).execute(new StringWriter(), page).toString();
  }
}
