package ministream.grader.teach.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import ministream.grader.check.grading.Settings;
import ministream.grader.course.Course;
import ministream.grader.course.LearnersEdition;
import ministream.grader.course.Stage;
import ministream.grader.io.ZipWriter;
import ministream.grader.learn.workspace.Contents;
import ministream.grader.learn.workspace.State;

/** Writes the handout and the autograder. */
public final class Exports {
  private static final String HANDOUT_FOLDER = "ministream/";

  private Exports() {}

  /** A workspace with this stage unwritten and those before it solved. */
  public static void handout(Course course, Stage stage, boolean advanced, Path zip)
      throws IOException {
    Set<String> earlier =
        course.stages().stream()
            .limit(stage.number() - 1L)
            .map(Stage::module)
            .collect(Collectors.toSet());
    State state = new State(stage.number(), advanced, course.id(), earlier, Map.of());
    SortedMap<String, byte[]> files = Contents.of(course, stage, state);
    files.put(State.FILE, state.having(files).json().getBytes(UTF_8));
    ZipWriter.write(zip, HANDOUT_FOLDER, files, Contents::isExecutable);
  }

  /** The full course, with scripts that install a JDK and grade with these settings. */
  public static void gradescope(Course course, Settings settings, Path zip) throws IOException {
    String arguments =
        "--stages %s --seed=%s --timeout %sms%s%s"
            .formatted(
                settings.counted().stream()
                    .map(stage -> "0" + stage.number())
                    .collect(Collectors.joining(",")),
                settings.seed(),
                settings.timeout().toMillis(),
                settings.advanced() ? " --advanced" : "",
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
