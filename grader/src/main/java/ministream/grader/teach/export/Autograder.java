package ministream.grader.teach.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import ministream.grader.course.Course;
import ministream.grader.course.LearnersEdition;
import ministream.grader.io.ZipWriter;

/** Writes the autograder zip for Gradescope. */
public final class Autograder {
  /**
   * Gradescope gives half a CPU, where the limit by the clock assumes two. That limit is stretched
   * by this much, and the limits in CPU time stay as they are.
   */
  public static final int SLOWDOWN = 4;

  private static final String TESTS = "private-tests";

  private Autograder() {}

  /**
   * The full course, with scripts that install a JDK and grade.
   *
   * @param options those of {@code de grade}, except {@code --tests}
   * @param privateTests their sources, by path
   */
  public static void write(
      Course course, List<String> options, Map<String, String> privateTests, Path zip)
      throws IOException {
    String words =
        options.stream()
                .map(option -> "'" + option.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "))
            + (privateTests.isEmpty() ? "" : " --tests source/" + TESTS);
    String script =
        course
            .text("gradescope/run_autograder")
            .replace("@SLOWDOWN@", Integer.toString(SLOWDOWN))
            .replace("@OPTIONS@", words);
    SortedMap<String, byte[]> files = new TreeMap<>();
    files.put("setup.sh", course.text("gradescope/setup.sh").getBytes(UTF_8));
    files.put("run_autograder", script.getBytes(UTF_8));
    files.put("de.jar", Files.readAllBytes(LearnersEdition.ownJar()));
    privateTests.forEach((path, source) -> files.put(TESTS + "/" + path, source.getBytes(UTF_8)));
    ZipWriter.write(zip, "", files, Set.of("setup.sh", "run_autograder")::contains);
  }
}
