package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;

/**
 * Stages that are added to a workspace of any version by unzipping. Besides de's own jar and the
 * pointer to it, an add-on has no path that the workspace has, so it replaces nothing else.
 *
 * <ul>
 *   <li>Its state is in a file of its own, which is merged when the workspace is opened.
 *   <li>Each stage has its own copy of the test kit, since the one in stage 1 may be older.
 * </ul>
 *
 * <p>The next start or update turns the result into an ordinary workspace.
 */
public final class AddOn {
  private static final Pattern KIT =
      Pattern.compile(
          "stage-01-sources(/src/test/(resources|java/ministream/tests/(kit|report|rules))/.*)");
  private static final Pattern KIT_DEPENDENCY =
      Pattern.compile(
          " *<dependency>((?!</dependency>).)*test-jar.*?</dependency>\\n", Pattern.DOTALL);

  private AddOn() {}

  /** The add-on for these stages, taken from the files of a whole handout that ends with them. */
  public static SortedMap<String, byte[]> of(
      List<Stage> stages, SortedMap<String, byte[]> handout, State state) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    for (Stage stage : stages) {
      handout.forEach(
          (path, content) -> {
            var kit = KIT.matcher(path);
            if (kit.matches()) {
              files.put(stage.module() + kit.group(1), content);
            } else if (path.startsWith(stage.module() + "/")
                || Contents.isInPlaygroundOf(stage, path)) {
              files.put(path, content);
            }
          });
      files.compute(
          stage.module() + "/pom.xml",
          (path, pom) ->
              KIT_DEPENDENCY.matcher(new String(pom, UTF_8)).replaceAll("").getBytes(UTF_8));
    }
    files.put(Contents.OWN_JAR, handout.get(Contents.OWN_JAR));
    files.put(stateFile(stages.get(0)), state.having(files).json().getBytes(UTF_8));
    // The de that the pointer led to may be older than these stages.
    files.put(Contents.COURSE_JAR, new byte[0]);
    return files;
  }

  /** The state files of the add-ons that were unzipped since the last start or update. */
  static List<String> stateFiles(Course course, Path root) {
    return course.stages().stream()
        .map(AddOn::stateFile)
        .filter(path -> Files.exists(root.resolve(path)))
        .toList();
  }

  private static String stateFile(Stage first) {
    return ".ministream/add-on-" + first.number() + ".json";
  }
}
