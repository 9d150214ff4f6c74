package ministream.grader.course;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.io.FileTree;
import ministream.grader.io.JsonTree;
import ministream.grader.io.SavedText;
import ministream.tests.report.ExerciseIds;
import org.apache.commons.io.function.Uncheck;

/** The course, unpacked. {@code src/main/course.xml} says what is in it. */
public final class Course {
  /** The module of the stages that are only declared. */
  public static final String STUBS = "stage-05-to-08-stubs";

  /** A file that only a learner's edition has. That edition lacks the reference solution. */
  public static final String LEARNERS_MARK = "learners-edition";

  private static final List<String> MODULES =
      List.of("stage-01-sources", "stage-02-keyby", "stage-03-watermarks", "stage-04-windows");

  private static Course embedded;

  private final Path root;
  private final String id;
  private final List<Stage> stages = new ArrayList<>();
  private final Map<String, SortedMap<String, String>> sourcesByModule = new HashMap<>();
  private final Map<Map.Entry<Stage, String>, List<Skeleton>> skeletons = new HashMap<>();

  private Course(Path root, String id) throws IOException {
    this.root = root;
    this.id = id;
    for (String module : MODULES) {
      stages.add(Stage.read(stages.size() + 1, root.resolve(module)));
    }
  }

  /** The course in this jar. */
  public static synchronized Course embedded() throws IOException {
    if (embedded == null) {
      String name = CourseCache.name();
      embedded = new Course(CourseCache.unpacked(name), name.substring(0, CourseCache.ID_LENGTH));
    }
    return embedded;
  }

  /**
   * Changes whenever the course or the grader does. A learner's edition has the same id as the full
   * course.
   */
  public String id() {
    return id;
  }

  /** Whether a folder's name is that of a stage with exercises. */
  public static boolean isModule(String name) {
    return MODULES.contains(name);
  }

  public List<Stage> stages() {
    return List.copyOf(stages);
  }

  /** The stages from the first up to and including this one. */
  public List<Stage> upTo(Stage last) {
    return stages().subList(0, last.number());
  }

  public Stage lastStage() {
    return stages.get(stages.size() - 1);
  }

  /** The stages that an engine for scenarios and event files is built from. */
  public List<Stage> engineStages() {
    return upTo(stages.stream().filter(Stage::runsScenarios).findFirst().orElseThrow());
  }

  /** The stage that a user means. */
  public Stage stage(String word) {
    for (Stage stage : stages) {
      if (stage.isCalled(word)) {
        return stage;
      }
    }
    throw new BadInput(
        word.matches("(?i)(flk-byo/)?(stage-)?0?[5-8](-.*)?")
            ? "stages 5 to 8 are stubs: they have no exercises, and are not graded"
            : "there is no stage \"%s\"; give 1 to %s, or one of %s"
                .formatted(word, stages.size(), String.join(", ", MODULES)));
  }

  /** The stages that a user means by one stage, or by a range such as {@code 01-04}. */
  public List<Stage> stagesIn(String word) {
    Matcher range = Pattern.compile("(.*\\d)-(\\d+)").matcher(word.strip());
    if (!range.matches()) {
      return List.of(stage(word));
    }
    int first = stage(range.group(1)).number();
    int last = stage(range.group(2)).number();
    if (first > last) {
      throw new BadInput("a range begins with its earlier stage, as in 01-04, but is " + word);
    }
    return stages.subList(first - 1, last);
  }

  public Stage stageOf(Exercise exercise) {
    return stages.get(exercise.stage() - 1);
  }

  public List<Exercise> exercises() {
    return stages.stream().flatMap(stage -> stage.exercises().stream()).toList();
  }

  /** The exercise that has exactly this id. */
  public Exercise exercise(String id) {
    return exercises().stream().filter(each -> each.id().equals(id)).findFirst().orElseThrow();
  }

  /** The exercises that a user means: one, or for a name such as 4.9 all its lettered parts. */
  public List<Exercise> exercisesCalled(String word) {
    String name = word.strip().toLowerCase(Locale.ROOT).replaceFirst("^0", "");
    List<Exercise> named =
        exercises().stream().filter(each -> ExerciseIds.names(name, each.id())).toList();
    if (named.isEmpty()) {
      List<String> ids = exercises().stream().map(Exercise::id).toList();
      throw new BadInput(
          "there is no exercise \"%s\"; there are %s".formatted(word, String.join(", ", ids)));
    }
    return named;
  }

  /** The names of all the opt-in tracks, in the order of their exercises. */
  public List<String> trackNames() {
    return allTracks().map(Track::name).toList();
  }

  /** The tracks that a user means, and those that they require. */
  public Set<String> tracks(Collection<String> names) {
    Set<String> chosen = new TreeSet<>();
    for (String name : names) {
      Optional<Track> track =
          allTracks().filter(each -> each.name().equalsIgnoreCase(name.strip())).findFirst();
      if (track.isEmpty()) {
        throw new BadInput(
            "there is no track \"%s\"; there are %s"
                .formatted(name, String.join(", ", trackNames())));
      }
      chosen.add(track.get().name());
      chosen.addAll(tracks(track.get().requires()));
    }
    return chosen;
  }

  private Stream<Track> allTracks() {
    return stages.stream().flatMap(stage -> stage.tracks().stream());
  }

  /** The titles of the stages that are only stubs. */
  public List<String> notGraded() throws IOException {
    JsonNode titles = JsonTree.read(file(STUBS + "/manifest.json")).required("notGraded");
    return titles.valueStream().map(JsonNode::asText).toList();
  }

  public boolean hasSolutions() {
    return !Files.exists(file(LEARNERS_MARK));
  }

  /** Refuses a command in a learner's edition. */
  public void requireSolutions(String command) {
    if (!hasSolutions()) {
      throw new BadInput(
          "de "
              + command
              + " needs the full course; this is a learner's de, which holds no solutions");
    }
  }

  /** A stage's main sources by their paths, with their fences. */
  public synchronized SortedMap<String, String> sources(Stage stage) {
    return new TreeMap<>(
        sourcesByModule.computeIfAbsent(stage.module(), any -> readSources(stage)));
  }

  private SortedMap<String, String> readSources(Stage stage) {
    SortedMap<String, String> sources = new TreeMap<>();
    for (String file : Uncheck.apply(FileTree::pathsIn, file(stage.module()))) {
      String place = stage.module() + "/" + file;
      stage.pathAt(place).ifPresent(path -> sources.put(path, text(place)));
    }
    return sources;
  }

  /** Those of a stage's sources that hold an exercise. */
  public SortedMap<String, String> fencedSources(Stage stage) {
    SortedMap<String, String> sources = sources(stage);
    sources.values().removeIf(source -> !source.contains("// >>> exercise"));
    return sources;
  }

  /**
   * The skeletons that a stage's file has had in the releases, and last the one that it has now.
   */
  synchronized List<Skeleton> skeletonsOf(Stage stage, String path) {
    Map.Entry<Stage, String> file = Map.entry(stage, path);
    if (!skeletons.containsKey(file)) {
      Stream<Skeleton> released =
          text("released-skeletons.txt")
              .lines()
              .filter(line -> line.startsWith(path + " "))
              .map(line -> Skeleton.parse(line.substring(path.length() + 1)));
      Stream<Skeleton> now = Stream.ofNullable(sources(stage).get(path)).map(Skeleton::of);
      skeletons.put(file, Stream.concat(released, now).toList());
    }
    return skeletons.get(file);
  }

  /** All the files in one of the course's folders, by their paths in it. */
  public SortedMap<String, byte[]> files(String folder) throws IOException {
    SortedMap<String, byte[]> files = new TreeMap<>();
    for (String path : FileTree.pathsIn(file(folder))) {
      files.put(path, Files.readAllBytes(file(folder).resolve(path)));
    }
    return files;
  }

  public String text(String path) {
    return Uncheck.apply(SavedText::read, file(path));
  }

  public Path file(String path) {
    return root.resolve(path);
  }

  /** The reference solution of a stage, compiled. */
  public Path referenceClasses(Stage stage) {
    return file("reference/" + stage.module() + ".jar");
  }

  /** JUnit and AssertJ. */
  public List<Path> testLibraries() throws IOException {
    try (Stream<Path> jars = Files.list(file("lib"))) {
      return jars.sorted().toList();
    }
  }
}
