package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ministream.grader.course.Exercise;
import ministream.grader.fixtures.Project;
import ministream.grader.jvm.protocol.Testing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RememberedPassTest {
  private final Exercise exercise = Project.course().exercise("4.1");
  @TempDir Path folder;

  private RememberedPass memory(Exercise tested, String build, long seed) {
    Settings settings =
        new Settings(
            List.of(), Set.of(), false, seed, 1, Settings.DEFAULT_TIMEOUT, Marking.DEFAULT);
    return new RememberedPass(folder, tested, List.of(Path.of(build)), settings);
  }

  private TestLog passPrinting(String printed) {
    TestLog log = new TestLog(exercise);
    String rule = exercise.rules().get(0).id();
    log.note(new Testing.Planned(Map.of("one", rule, "two", rule)));
    log.note(new Testing.Passed("one", "", printed));
    log.note(new Testing.Passed("two", "it needs a PaneStore", ""));
    return log.finished();
  }

  @Test
  void onlyASilentPassIsRememberedAndOnlyForTheSameTestsClassesAndSeed() throws IOException {
    ExerciseResult pass = memory(exercise, "a", 1).keep(passPrinting("")).result();
    memory(exercise, "failed", 1).keep(TestLog.unrun(exercise, Verdict.TIMEOUT, ""));
    memory(exercise, "printed", 1).keep(passPrinting("here"));

    assertThat(memory(exercise, "a", 1).earlier().map(TestLog::result)).contains(pass);
    assertThat(pass.skips()).contains("1 of its tests skipped: it needs a PaneStore");
    for (RememberedPass other :
        List.of(
            memory(exercise, "b", 1),
            memory(exercise, "a", 2),
            memory(exercise, "failed", 1),
            memory(exercise, "printed", 1),
            memory(exercise.withTests(List.of("Other")), "a", 1))) {
      assertThat(other.earlier()).isEmpty();
    }
  }
}
