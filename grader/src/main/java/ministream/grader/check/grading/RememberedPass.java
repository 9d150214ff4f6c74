package ministream.grader.check.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import ministream.grader.course.Exercise;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Fingerprint;

/**
 * Remembers which tests have passed on which classes, since they would pass again. So a save in
 * stage 4 does not test stages 1 to 3 again, and a class's supplied stages are tested once.
 *
 * @param folder where the builds are. A build's name changes with its classes and the course.
 */
record RememberedPass(Path folder, Exercise exercise, List<Path> classes, Settings settings) {
  Optional<TestLog> earlier() throws IOException {
    if (!Files.exists(file())) {
      return Optional.empty();
    }
    TestLog log = new TestLog(exercise);
    for (String line : Files.readAllLines(file())) {
      String[] nameRuleAndSkip = line.split("\t", 3);
      log.planned.put(nameRuleAndSkip[0], nameRuleAndSkip[1]);
      log.held.put(nameRuleAndSkip[0], nameRuleAndSkip[2]);
    }
    return Optional.of(log);
  }

  /** A pass is not remembered if the code printed something, so that the output shows again. */
  TestLog keep(TestLog log) throws IOException {
    if (log.isSilentPass()) {
      StringJoiner lines = new StringJoiner("\n");
      log.held.forEach(
          (test, skip) ->
              lines.add(test + "\t" + log.planned.get(test) + "\t" + skip.replace('\n', ' ')));
      AtomicFile.write(file(), lines.toString());
    }
    return log;
  }

  private Path file() {
    return folder.resolve(
        "passed-"
            + Fingerprint.of(
                exercise.tests(), classes, settings.seed(), settings.rounds(), settings.timeout()));
  }
}
