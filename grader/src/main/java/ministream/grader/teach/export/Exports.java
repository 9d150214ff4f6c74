package ministream.grader.teach.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.ZipWriter;
import ministream.grader.learn.workspace.Contents;
import ministream.grader.learn.workspace.State;

/** Writes the handout. */
public final class Exports {
  private static final String HANDOUT_FOLDER = "ministream/";

  private Exports() {}

  /** A workspace with this stage unwritten and those before it solved. */
  public static void handout(Course course, Stage stage, Set<String> tracks, Path zip)
      throws IOException {
    Set<String> earlier =
        course.stages().stream()
            .limit(stage.number() - 1L)
            .map(Stage::module)
            .collect(Collectors.toSet());
    State state = new State(stage.number(), tracks, course.id(), earlier, Map.of());
    SortedMap<String, byte[]> files = Contents.of(course, stage, state);
    files.put(State.FILE, state.having(files).json().getBytes(UTF_8));
    ZipWriter.write(zip, HANDOUT_FOLDER, files, Contents::isExecutable);
  }
}
