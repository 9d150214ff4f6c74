package ministream.grader.teach.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import ministream.grader.check.grading.Settings;
import ministream.grader.course.Course;
import ministream.grader.course.LearnersEdition;
import ministream.grader.course.Track;
import ministream.grader.io.ZipWriter;

/** Writes the autograder zip for Gradescope. */
public final class Autograder {
  private Autograder() {}

  /** The full course, with scripts that install a JDK and grade with these settings. */
  public static void write(Course course, Settings settings, Path zip) throws IOException {
    String arguments =
        "--stages %s --seed=%s --timeout %sms%s%s"
            .formatted(
                settings.counted().stream()
                    .map(stage -> "0" + stage.number())
                    .collect(Collectors.joining(",")),
                settings.seed(),
                settings.timeout().toMillis(),
                Track.options(settings.tracks()),
                settings.isolate() ? " --isolate" : "");
    SortedMap<String, byte[]> files = new TreeMap<>();
    files.put("setup.sh", course.text("gradescope/setup.sh").getBytes(UTF_8));
    files.put(
        "run_autograder",
        course.text("gradescope/run_autograder").replace("@SETTINGS@", arguments).getBytes(UTF_8));
    files.put("de.jar", Files.readAllBytes(LearnersEdition.ownJar()));
    ZipWriter.write(zip, "", files, path -> !path.endsWith(".jar"));
  }
}
