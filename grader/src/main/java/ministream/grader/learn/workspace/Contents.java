package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Fences;
import ministream.grader.course.LearnersEdition;
import ministream.grader.course.Stage;
import ministream.grader.course.Track;

/** The files that the course gives a workspace. No starter is kept by hand: they are made here. */
public final class Contents {
  private static final String TEST_SETTINGS =
      "stage-01-sources/src/test/resources/junit-platform.properties";
  private static final Pattern INSTRUCTORS_ONLY =
      Pattern.compile(
          " *<!-- >>> instructor's edition.*?<!-- <<< instructor's edition -->\\n", Pattern.DOTALL);

  private final Course course;
  private final SortedMap<String, byte[]> files = new TreeMap<>();

  private Contents(Course course) {
    this.course = course;
  }

  /** All the files, by path, for a workspace that has the stages up to the last. */
  public static SortedMap<String, byte[]> of(Course course, Stage last, State state)
      throws IOException {
    Contents contents = new Contents(course);
    contents.addProject();
    for (Stage stage : course.upTo(last)) {
      contents.addStage(stage, state.supplied().contains(stage.module()));
      String module = stage.module() + "/";
      contents
          .files
          .keySet()
          .removeIf(
              path ->
                  path.startsWith(module)
                      && !stage.includes(path.substring(module.length()), state.tracks()));
    }
    if (last.equals(course.lastStage())) {
      contents.addModule(Course.STUBS);
    }
    contents.put(
        TEST_SETTINGS,
        course
            .text(TEST_SETTINGS)
            .replace("advanced=true", "advanced=" + state.tracks().contains(Track.TRIGGERS)));
    return contents.files;
  }

  /** Whether a file must be marked as a program. */
  public static boolean isExecutable(String path) {
    return path.equals("de");
  }

  static String sourcePath(Stage stage, String path) {
    return stage.sourceFolder() + "/" + path;
  }

  /** Whether a file is among those in which a learner writes. */
  static boolean isSource(String path) {
    return path.contains("/" + Stage.SOURCES + "/");
  }

  private void addProject() throws IOException {
    put(
        "pom.xml",
        INSTRUCTORS_ONLY
            .matcher(course.text("pom.xml"))
            .replaceAll("")
            .replace("</project>", moduleProfiles() + "</project>"));
    // Maven then shows little but the first failure, once, or the exercises that passed.
    put(".mvn/maven.config", "--also-make\n--quiet\n-Dsurefire.printSummary=false\n");
    put(".mvn/jvm.config", "-XX:TieredStopAtLevel=1\n");
    put(".gitignore", course.text("workspace/gitignore"));
    put(".gitattributes", "* text=auto eol=lf\n*.cmd text eol=crlf\n*.jar binary\n");
    put("README.md", course.text("workspace/README.md"));
    put("de", course.text("workspace/de") + course.text("workspace/launch.sh"));
    put("de.cmd", course.text("workspace/de.cmd").replace("\n", "\r\n"));
    files.put(".ministream/de.jar", LearnersEdition.jar(course));
  }

  /** A module joins the build by being there, so adding a stage never has to edit the pom. */
  private String moduleProfiles() {
    String profile =
        """
            <profile>
              <id>%1$s</id>
              <activation><file><exists>%1$s/pom.xml</exists></file></activation>
              <modules><module>%1$s</module></modules>
            </profile>
        """;
    return Stream.concat(course.stages().stream().map(Stage::module), Stream.of(Course.STUBS))
        .map(profile::formatted)
        .collect(Collectors.joining("", "\n  <profiles>\n", "  </profiles>\n"));
  }

  private void addStage(Stage stage, boolean solved) throws IOException {
    addModule(stage.module());
    course
        .sources(stage)
        .forEach(
            (path, source) ->
                put(sourcePath(stage, path), Fences.starter(source, exercise -> !solved)));
    if (solved && !course.hasSolutions()) {
      // A learner's de has only starters, which must not replace a stage that came solved.
      files.keySet().removeIf(path -> path.startsWith(sourcePath(stage, "")));
    }
  }

  /** The manifest stays out, so that hints are read one at a time. */
  private void addModule(String module) throws IOException {
    course.files(module).forEach((path, content) -> files.put(module + "/" + path, content));
    files.remove(module + "/manifest.json");
  }

  private void put(String path, String text) {
    files.put(path, text.getBytes(UTF_8));
  }
}
