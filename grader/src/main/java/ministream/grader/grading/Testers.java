package ministream.grader.grading;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import ministream.grader.course.Course;
import ministream.grader.process.ChildJvm;
import ministream.grader.process.Role;

/** Hands out JVMs for tests. One can be started early, to load JUnit while other work goes on. */
final class Testers implements AutoCloseable {
  private final Course course;
  private Optional<ChildJvm> spare = Optional.empty();

  Testers(Course course) {
    this.course = course;
  }

  void startSpare() throws IOException {
    if (spare.filter(ChildJvm::isAlive).isEmpty()) {
      close();
      spare = Optional.of(ChildJvm.start(course, Role.TESTER, List.of()));
    }
  }

  /** A JVM in which no stage code has run. The caller closes it. */
  ChildJvm take() throws IOException {
    startSpare();
    ChildJvm child = spare.orElseThrow();
    spare = Optional.empty();
    return child;
  }

  @Override
  public void close() throws IOException {
    if (spare.isPresent()) {
      spare.get().close();
    }
  }
}
