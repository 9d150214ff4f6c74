package ministream.grader.teach.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import ministream.grader.course.Course;
import ministream.grader.course.FromScratch;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;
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
            .collect(Collectors.toSet());
    State state = state(earlier);
    SortedMap<String, byte[]> files = Contents.ofHandout(course, state, hints);
    files.put(State.FILE, state.having(files).json().getBytes(UTF_8));
    ZipWriter.write(zip, FOLDER, files, Contents::isExecutable);
  }

  /** Writes just these stages, to be unzipped over a workspace that has the earlier ones. */
  public void writeAddOn(Path zip) throws IOException {
    if (stages.get(0).number() == 1) {
      throw new BadInput("stage 1 has no workspace to be added to; leave out --add-on");
    }
    State state = state(Set.of());
    SortedMap<String, byte[]> files =
        AddOn.of(stages, Contents.ofHandout(course, state, hints), state);
    ZipWriter.write(zip, FOLDER, files, Contents::isExecutable);
  }

  private State state(Set<String> supplied) throws IOException {
    Stage last = stages.get(stages.size() - 1);
    if (fromScratch) {
      new FromScratch(course).requireFits(last, tracks);
    }
    return new State(last.number(), tracks, fromScratch, course.id(), supplied, Map.of());
  }
}
