package ministream.grader.teach.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import ministream.grader.course.Course;
import ministream.grader.course.FromScratch;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;
import ministream.grader.io.JsonTree;
import ministream.grader.io.ZipWriter;
import ministream.grader.learn.workspace.AddOn;
import ministream.grader.learn.workspace.Contents;
import ministream.grader.learn.workspace.State;

/**
 * The zip that a class starts from.
 *
 * @param stages the consecutive stages that are left unwritten
 * @param hints how many levels of hints it has
 */
public record Handout(
    Course course, List<Stage> stages, Set<String> tracks, boolean fromScratch, int hints) {
  /** The one folder in it. */
  public static final String FOLDER = "ministream/";

  /** Writes a whole workspace, in which the earlier stages are solved. */
  public void write(Path zip) throws IOException {
    Set<String> earlier =
        course.stages().stream()
            .limit(stages.get(0).number() - 1L)
            .map(Stage::module)
            .collect(Collectors.toCollection(TreeSet::new));
    AddOn record = record(zip, true);
    State state =
        new State(record.lastStage(), tracks, fromScratch, course.id(), earlier, Map.of());
    SortedMap<String, byte[]> files = Contents.ofHandout(course, state, hints);
    files.put(State.FILE, JsonTree.stored(state.having(files)));
    files.put(record.path(), JsonTree.stored(record));
    ZipWriter.write(zip, FOLDER, files, Contents::isExecutable);
  }

  /** Writes what adds these stages to a workspace that has the earlier ones. */
  public void writeAddOn(Path zip) throws IOException {
    if (stages.get(0).number() == 1) {
      throw new BadInput("stage 1 has no workspace to be added to; leave out --add-on");
    }
    ZipWriter.write(zip, FOLDER, new TreeMap<>(record(zip, false).files(course)), path -> false);
  }

  private AddOn record(Path zip, boolean whole) throws IOException {
    Stage last = stages.get(stages.size() - 1);
    if (fromScratch) {
      new FromScratch(course).requireFits(last, tracks);
    }
    return new AddOn(
        String.valueOf(zip.getFileName()),
        whole,
        stages.get(0).number(),
        last.number(),
        tracks,
        fromScratch,
        hints,
        course.id(),
        System.currentTimeMillis());
  }
}
