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
import ministream.grader.jvm.protocol.Testing;

/**
 * Remembers which tests have passed on which classes, since they would pass again. So a save in
 * stage 4 does not test stages 1 to 3 again, and a class's supplied stages are tested once.
 *
 * @param folder where the builds are. A build's name changes with its classes and the course.
 */
record RememberedPass(Path folder, Exercise exercise, List<Path> classes, Settings settings) {
  Optional<ExerciseResult> earlier() throws IOException {
    if (!Files.exists(file())) {
      return Optional.empty();
    }
    TestLog log = new TestLog(exercise);
    for (String line : Files.readAllLines(file())) {
      String[] nameAndSkip = line.split("\t", 2);
      log.note(new Testing.Passed(nameAndSkip[0], nameAndSkip[1], ""));
    }
    return Optional.of(log.resultOf(Verdict.PASSED));
  }

  /** A pass is not remembered if the code printed something, so that the output shows again. */
  ExerciseResult keep(ExerciseResult result) throws IOException {
    if (result.passed() && result.printed().isEmpty()) {
      StringJoiner lines = new StringJoiner("\n");
      result.passedTests().forEach(test -> lines.add(test + "\t"));
      result.skippedTests().forEach((test, why) -> lines.add(test + "\t" + why.replace('\n', ' ')));
      AtomicFile.write(file(), lines.toString());
    }
    return result;
  }

  private Path file() {
    return folder.resolve(
        "passed-"
            + Fingerprint.of(
                exercise.tests(), classes, settings.seed(), settings.rounds(), settings.timeout()));
  }
}
