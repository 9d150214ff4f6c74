package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ministream.grader.course.Course;
import ministream.grader.course.LearnersEdition;
import ministream.grader.io.JsonTree;

/**
 * What an add-on, or the handout before it, asks a workspace to have. Each has a file of its own,
 * which stays in the workspace, so the order in which they are unzipped does not matter.
 *
 * @param name the name of its zip
 * @param whole whether it is a handout, which has all its files with it
 * @param course the id of the course that made it
 * @param made when, in milliseconds since 1970
 */
public record AddOn(
    String name,
    boolean whole,
    int firstStage,
    int lastStage,
    Set<String> tracks,
    boolean fromScratch,
    int hints,
    String course,
    long made) {
  static final String FOLDER = ".ministream/add-ons";

  /** This note names the add-on's file. It lies in the workspace until de has seen the add-on. */
  static final String NOTE = "ADD-ON.txt";

  /** The add-ons of a workspace, sorted by their last stage and then by when they were made. */
  static List<AddOn> in(Path root) throws IOException {
    List<AddOn> addOns = new ArrayList<>();
    if (Files.isDirectory(root.resolve(FOLDER))) {
      try (DirectoryStream<Path> files =
          Files.newDirectoryStream(root.resolve(FOLDER), "[0-9]*.json")) {
        for (Path file : files) {
          addOns.add(read(file));
        }
      }
    }
    addOns.sort(Comparator.comparingInt(AddOn::lastStage).thenComparingLong(AddOn::made));
    return addOns;
  }

  private static AddOn read(Path file) throws IOException {
    ObjectReader whole =
        JsonTree.MAPPER.reader(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
    String remedy = "Delete it, and unzip your latest add-on again";
    return JsonTree.readStored(file, remedy, json -> whole.treeToValue(json, AddOn.class));
  }

  /** Where its file is in a workspace. */
  public String path() {
    return FOLDER + "/" + lastStage + "-" + made + ".json";
  }

  /**
   * The files of the add-on's zip. Its de.jar holds the stages to install. The empty file {@code
   * course-jar} makes the launchers of every release run that jar.
   */
  public Map<String, byte[]> files(Course source) throws IOException {
    return Map.ofEntries(
        Map.entry(path(), JsonTree.stored(this)),
        Map.entry(Contents.OWN_JAR, LearnersEdition.jar(source, hints)),
        Map.entry(Contents.COURSE_JAR, new byte[0]),
        Map.entry(NOTE, source.text("workspace/" + NOTE).formatted(path()).getBytes(UTF_8)));
  }

  boolean addsTo(State state) {
    return lastStage > state.stage()
        || !state.tracks().containsAll(tracks)
        || (fromScratch && !state.fromScratch());
  }
}
