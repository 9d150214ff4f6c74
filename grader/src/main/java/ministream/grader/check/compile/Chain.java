package ministream.grader.check.compile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.course.Stage;
import org.apache.commons.io.function.IOBiFunction;

/**
 * Stages that were built in order, each on the classes of the stages before it.
 *
 * @param classes one folder or jar for each stage that was built
 * @param refusal why the next stage was not built, if the chain ended early
 */
public record Chain(List<Path> classes, Optional<Build.Refused> refusal) {
  /** Calls the builder with each stage and the classes so far, until it refuses a stage. */
  public static Chain of(List<Stage> stages, IOBiFunction<Stage, List<Path>, Build> builder)
      throws IOException {
    List<Path> classes = new ArrayList<>();
    for (Stage stage : stages) {
      Build build = builder.apply(stage, List.copyOf(classes));
      if (build instanceof Build.Refused refused) {
        return new Chain(classes, Optional.of(refused));
      }
      classes.add(((Build.Built) build).classes());
    }
    return new Chain(classes, Optional.empty());
  }

  /** The earlier stages' classes, followed by one more stage's. */
  public static List<Path> with(List<Path> earlier, Path classes) {
    return Stream.concat(earlier.stream(), Stream.of(classes)).toList();
  }
}
