package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Fences;
import ministream.grader.course.FromScratch;
import ministream.grader.course.LearnersEdition;
import ministream.grader.course.Stage;
import ministream.grader.io.SavedText;

/** The files that the course gives a workspace. No starter is kept by hand: they are made here. */
public final class Contents {
  /** The folder for programs that are outside the rules and the score. */
  public static final String PLAYGROUND = "playground/";

  /** A workspace's own de, which has no solutions. */
  static final String OWN_JAR = ".ministream/de.jar";

  /** The file that tells the launchers where the full course's de is. */
  static final String COURSE_JAR = ".ministream/course-jar";

  private static final String WORKFLOW = ".github/workflows/test.yml";
  private static final Pattern INSTRUCTORS_ONLY = region("instructor's edition");
  private static final Pattern FULL_COURSE_ONLY = region("full course");
  private static final Pattern MARKER = Pattern.compile(" *<!-- (>>>|<<<) full course -->\\n");

  /**
   * The options of Maven's JVM, which also runs the tests. A small heap ends a runaway allocation
   * quickly, and the others make a short run faster. None clashes with a heap size or a collector
   * that the learner's environment chooses.
   */
  private static final List<String> MAVEN_JVM_OPTIONS =
      List.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:ErgoHeapSizeLimit=320m",
          "-XX:TieredStopAtLevel=1",
          "-XX:+NeverActAsServerClassMachine",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-BytecodeVerificationRemote");

  /** A profile by its id, the file that turns it on, and the module that it adds. */
  private static final String PROFILE =
      """
          <profile>
            <id>%s</id>
            <activation><file><exists>%s</exists></file></activation>
            <modules><module>%s</module></modules>
          </profile>
      """;

  private final Course course;
  private final State state;
  private final SortedMap<String, byte[]> files = new TreeMap<>();

  private Contents(Course course, State state) {
    this.course = course;
    this.state = state;
  }

  /** All the files, by path, for a workspace that has the stages up to the last. */
  static SortedMap<String, byte[]> of(Course course, Stage last, State state) throws IOException {
    return new Contents(course, state).all(last, !course.hasSolutions(), LearnersEdition.ALL_HINTS);
  }

  /** All the files for a handout, whose pages leave out the commands that its de lacks. */
  public static SortedMap<String, byte[]> ofHandout(Course course, State state, int hints)
      throws IOException {
    return new Contents(course, state).all(course.stages().get(state.stage() - 1), true, hints);
  }

  private SortedMap<String, byte[]> all(Stage last, boolean handout, int hints) throws IOException {
    addProject();
    if (handout || state.written().containsKey(WORKFLOW)) {
      put(WORKFLOW, course.text("workspace/test.yml"));
    }
    files.put(OWN_JAR, LearnersEdition.jar(course, hints));
    course
        .files("workspace/" + PLAYGROUND)
        .forEach((path, content) -> files.put(PLAYGROUND + path, content));
    for (Stage stage : course.upTo(last)) {
      addStage(stage);
    }
    if (last.equals(course.lastStage())) {
      addModule(Course.STUBS);
    }
    for (Stage later : course.stages().subList(last.number(), course.stages().size())) {
      files.keySet().removeIf(path -> isInPlaygroundOf(later, path));
    }
    files.replaceAll((path, content) -> path.endsWith(".md") ? page(content, handout) : content);
    return files;
  }

  /** A stage's sources with nothing written, by their paths. */
  static SortedMap<String, String> starters(Course course, Stage stage, State state)
      throws IOException {
    if (state.fromScratch() && stage.hasFromScratch()) {
      return new FromScratch(course).starters(state.tracks());
    }
    SortedMap<String, String> sources = course.sources(stage);
    sources.replaceAll(
        (path, source) ->
            Fences.in(source).isEmpty() ? source : Fences.starter(source, any -> true));
    return sources;
  }

  /** Whether a file is one of those in the playground that come with a stage. */
  private static boolean isInPlaygroundOf(Stage stage, String path) {
    return stage.playground().stream().anyMatch(start -> path.startsWith(PLAYGROUND + start));
  }

  /** Whether a file is de itself, or a script that starts it. */
  static boolean isLauncher(String path) {
    return Set.of("de", "de.cmd", OWN_JAR).contains(path);
  }

  /** Whether a file must be marked as a program. */
  public static boolean isExecutable(String path) {
    return path.equals("de");
  }

  /** Whether a file is among the main sources of a stage that has exercises. */
  static boolean isSource(String path) {
    return !isFreeToEdit(path) && path.matches("[^/]+/" + Stage.ANY_FOLDER + "/.*");
  }

  /** Whether a file is in a place for the learner's own ungraded code. */
  static boolean isFreeToEdit(String path) {
    return path.startsWith(PLAYGROUND) || path.startsWith(Course.STUBS + "/" + Stage.SOURCES);
  }

  private void addProject() {
    put(
        "pom.xml",
        INSTRUCTORS_ONLY
            .matcher(course.text("pom.xml"))
            .replaceAll("")
            .replace("</project>", moduleProfiles() + "</project>"));
    // Maven then shows little but the first failure, once, or the exercises that passed.
    put(".mvn/maven.config", "--also-make\n--quiet\n-Dsurefire.printSummary=false\n");
    put(".mvn/jvm.config", String.join("\n", MAVEN_JVM_OPTIONS) + "\n");
    put(".devcontainer/devcontainer.json", course.text("workspace/devcontainer.json"));
    put("docs/glossary.md", course.text("docs/glossary.md"));
    put(".gitignore", course.text("workspace/gitignore"));
    put(".gitattributes", "* text=auto eol=lf\n*.cmd text eol=crlf\n*.jar binary\n");
    put("README.md", course.text("workspace/README.md"));
    put("de", course.text("workspace/de") + course.text("workspace/launch.sh"));
    put("de.cmd", course.text("workspace/de.cmd").replace("\n", "\r\n"));
  }

  /** A module joins the build by being there, so adding a stage never has to edit the pom. */
  private String moduleProfiles() {
    StringBuilder profiles = new StringBuilder("\n  <profiles>\n");
    Stream.concat(
            course.stages().stream().map(Stage::module), Stream.of(Course.STUBS, "playground"))
        .forEach(module -> profiles.append(PROFILE.formatted(module, module + "/pom.xml", module)));
    // Maven looks for modules before it runs any plugin, so only a module's name can say this.
    String waiting = "AN ADD-ON IS WAITING - RUN ./de ONCE TO INSTALL IT";
    for (String note : List.of(AddOn.NOTE, "ministream/" + AddOn.NOTE)) {
      profiles.append(PROFILE.formatted(note, note, waiting));
    }
    return profiles + "  </profiles>\n";
  }

  private void addStage(Stage stage) throws IOException {
    addModule(stage.module());
    files.keySet().removeIf(path -> stage.pathAt(path).isPresent());
    boolean solved = state.supplied().contains(stage.module());
    // A learner's de has only starters, which must not replace a stage that came solved.
    if (!solved || course.hasSolutions()) {
      (solved ? course.sources(stage) : starters(course, stage, state))
          .forEach((path, source) -> put(stage.placeOf(path), source));
    }
    stage.tracks().stream()
        .filter(track -> !state.tracks().contains(track.name()))
        .flatMap(track -> track.playground().stream())
        .forEach(start -> files.keySet().removeIf(path -> path.startsWith(PLAYGROUND + start)));
    if (stage.runsScenarios()) {
      course.files("docs").forEach((path, content) -> files.put("docs/" + path, content));
    }
    String module = stage.module() + "/";
    files
        .keySet()
        .removeIf(
            path ->
                path.startsWith(module)
                    && !stage.includes(path.substring(module.length()), state.tracks()));
  }

  /** The manifest stays out, so that hints are read one at a time. */
  private void addModule(String module) throws IOException {
    course.files(module).forEach((path, content) -> files.put(module + "/" + path, content));
    files.remove(module + "/manifest.json");
  }

  private static byte[] page(byte[] content, boolean handout) {
    String text = INSTRUCTORS_ONLY.matcher(SavedText.decode(content)).replaceAll("");
    return (handout ? FULL_COURSE_ONLY : MARKER).matcher(text).replaceAll("").getBytes(UTF_8);
  }

  /** The lines from one marking comment to the other. */
  private static Pattern region(String name) {
    return Pattern.compile(
        " *<!-- >>> " + name + ".*?<!-- <<< " + name + " -->\\n", Pattern.DOTALL);
  }

  private void put(String path, String text) {
    files.put(path, text.getBytes(UTF_8));
  }
}
