package ministream.grader.course;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ministream.grader.io.FileTree;
import ministream.grader.io.JsonTree;

/**
 * A stage that has exercises. A source's <i>path</i> is that of its package and class, and its
 * <i>place</i> is where it lies in a project, in one of the stage's source folders.
 *
 * @param supplied the folder in the module, by path, of each source under {@link #SUPPLIED}
 * @param playground the starts of the paths in the playground that come with this stage
 * @param hasFromScratch whether it can be taken with a whole class left to write
 * @param runsScenarios whether it completes the engine for {@code de run} and {@code de replay}
 */
public record Stage(
    int number,
    String module,
    String title,
    List<Exercise> exercises,
    List<Track> tracks,
    Map<String, String> supplied,
    List<String> playground,
    boolean hasFromScratch,
    boolean runsScenarios) {
  /** Where in a module the sources are that a learner writes or must read. */
  public static final String SOURCES = "src/main/java";

  /** Where in a module the rest of its main sources are, in a source folder for each topic. */
  public static final String SUPPLIED = "src/supplied";

  /** A regular expression for any source folder. */
  public static final String ANY_FOLDER = "(?:" + SOURCES + "|" + SUPPLIED + "/[^/]+)";

  private static final Pattern PLACE = Pattern.compile("([^/]+)/(" + ANY_FOLDER + ")/(.+)");

  /** The components come from the module's {@code manifest.json} and from its folders. */
  static Stage read(int number, Path module) throws IOException {
    ObjectNode json = (ObjectNode) JsonTree.read(module.resolve("manifest.json"));
    json.put("number", number).put("module", module.getFileName().toString());
    json.put("hasFromScratch", json.has("fromScratch"));
    ObjectNode supplied = json.putObject("supplied");
    for (String file : FileTree.javaFilesIn(module.resolve(SUPPLIED))) {
      String[] topicAndPath = file.split("/", 2);
      supplied.put(topicAndPath[1], SUPPLIED + "/" + topicAndPath[0]);
    }
    return JsonTree.MAPPER.treeToValue(json, Stage.class);
  }

  /** Where in a project the learner's own sources are. */
  public String sourceFolder() {
    return module + "/" + SOURCES;
  }

  /** The two folders under which all main sources lie, the learner's first. */
  public List<String> sourceFolders() {
    return List.of(sourceFolder(), module + "/" + SUPPLIED);
  }

  /** Where in a project the course puts a source. */
  public String placeOf(String path) {
    return module + "/" + inModule(path);
  }

  /** The path of what lies at a place in a project, if that is among this stage's sources. */
  public Optional<String> pathAt(String place) {
    return partsOf(place).map(parts -> parts.group(3));
  }

  /** Whether a place is in a source folder that today's pom names. */
  public boolean isBuilt(String place) {
    return partsOf(place)
        .map(parts -> parts.group(2))
        .filter(folder -> folder.equals(SOURCES) || supplied.containsValue(folder))
        .isPresent();
  }

  private Optional<Matcher> partsOf(String place) {
    return place.startsWith(module + "/")
        ? Optional.of(PLACE.matcher(place)).filter(Matcher::matches)
        : Optional.empty();
  }

  /** Where in the module the course puts a source. */
  public String inModule(String path) {
    return supplied.getOrDefault(path, SOURCES) + "/" + path;
  }

  /** The exercises that are assigned with these tracks. */
  public List<Exercise> assigned(Set<String> chosen) {
    return exercises.stream()
        .filter(exercise -> exercise.track().isEmpty() || chosen.contains(exercise.track()))
        .toList();
  }

  /** Whether a file, by its path in the module, is part of the stage with these tracks. */
  public boolean includes(String path, Set<String> chosen) {
    List<Track> owners = tracks.stream().filter(track -> track.files().contains(path)).toList();
    return owners.isEmpty() || owners.stream().map(Track::name).anyMatch(chosen::contains);
  }

  /**
   * Whether a user's word, such as {@code 4}, {@code FLK-BYO/04} or the module's name, means it.
   */
  boolean isCalled(String word) {
    String name =
        word.strip()
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^(flk-byo/|\\./)", "")
            .replaceFirst("/$", "");
    return name.matches("(stage-)?0?" + number + "(-[a-z][a-z-]*)?");
  }
}
