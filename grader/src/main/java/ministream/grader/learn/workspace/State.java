package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Track;
import ministream.grader.io.Fingerprint;
import ministream.grader.io.JsonTree;
import org.apache.commons.lang3.Validate;

/**
 * What a workspace remembers, in {@code .ministream/state.json}.
 *
 * @param stage the number of the stage being worked on
 * @param tracks the opt-in tracks that are chosen
 * @param fromScratch whether the last stage has its whole operator to write
 * @param course the id of the course that last wrote to it
 * @param supplied the modules that were supplied solved
 * @param written a fingerprint of each file as the course wrote it, to tell it from the learner's
 *     work
 */
public record State(
    int stage,
    Set<String> tracks,
    boolean fromScratch,
    String course,
    Set<String> supplied,
    Map<String, String> written) {
  /** Where it is kept in a workspace. */
  public static final String FILE = ".ministream/state.json";

  /** A workspace's state, with that of each add-on of the second release that lies over it. */
  static State of(Path root, Course course) throws IOException {
    State state = read(root.resolve(FILE), course);
    for (String path : addOnStates(course, root)) {
      state = state.with(read(root.resolve(path), course));
    }
    return state;
  }

  /** The state files of the second release's add-ons. The next change merges and deletes them. */
  static List<String> addOnStates(Course course, Path root) {
    return course.stages().stream()
        .map(first -> ".ministream/add-on-" + first.number() + ".json")
        .filter(path -> Files.exists(root.resolve(path)))
        .toList();
  }

  private static State read(Path file, Course course) throws IOException {
    String remedy =
        "Your code is not affected. "
            + (course.hasSolutions()
                ? "Delete that file, and run de start again with --dir"
                : "Take that one file from your handout again");
    return JsonTree.readStored(
        file,
        remedy,
        json -> {
          Validate.inclusiveBetween(1, course.stages().size(), json.path("stage").asInt());
          if (json.path("advanced").asBoolean()) { // The first release had no other track.
            json.withArrayProperty("tracks").add(Track.TRIGGERS);
          }
          return JsonTree.MAPPER.treeToValue(json, State.class);
        });
  }

  /** This state, with the fingerprints of these files added. */
  public State having(Map<String, byte[]> files) {
    Map<String, String> prints = new TreeMap<>(written);
    files.forEach(
        (path, content) -> {
          if (!path.equals(Contents.OWN_JAR)) { // Nobody edits it, and it is slow to fingerprint.
            prints.put(path, Fingerprint.of(content));
          }
        });
    return new State(stage, tracks, fromScratch, course, supplied, prints);
  }

  State writtenBy(Course newer) {
    return new State(stage, tracks, fromScratch, newer.id(), supplied, written);
  }

  /** This state, with the stages and tracks of an add-on added. */
  State with(AddOn addOn) {
    return with(
        new State(addOn.lastStage(), addOn.tracks(), addOn.fromScratch(), "", Set.of(), Map.of()));
  }

  private State with(State addOn) {
    Set<String> allTracks = new TreeSet<>(tracks);
    allTracks.addAll(addOn.tracks);
    Map<String, String> prints = new TreeMap<>(written);
    prints.putAll(addOn.written);
    return new State(
        Math.max(stage, addOn.stage),
        allTracks,
        fromScratch || addOn.fromScratch,
        course,
        supplied,
        prints);
  }

  State asFromScratch() {
    return new State(stage, tracks, true, course, supplied, written);
  }

  /** Whether this is what the course wrote at that path, with whatever line ends. */
  boolean wrote(String path, byte[] content) {
    return Fingerprint.of(content).equals(written.get(path))
        || Stream.of("\n", "\r\n")
            .anyMatch(end -> Fingerprint.of(withLineEnds(content, end)).equals(written.get(path)));
  }

  static byte[] withLineEnds(byte[] content, String end) {
    return new String(content, ISO_8859_1).replaceAll("\r?\n", end).getBytes(ISO_8859_1);
  }
}
