package ministream.grader.check.grading;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import ministream.grader.course.Course;
import ministream.grader.jvm.parent.ChildJvm;
import ministream.grader.jvm.parent.Role;
import ministream.grader.jvm.protocol.Testing;

/** Hands out JVMs for tests. One can be started early, to load JUnit while other work goes on. */
final class TestJvmPool implements AutoCloseable {
  private final Course course;
  private final boolean reuse;
  private Optional<ChildJvm> spare = Optional.empty();

  TestJvmPool(Course course, boolean reuse) {
    this.course = course;
    this.reuse = reuse;
  }

  void startSpare() throws IOException {
    if (spare.filter(ChildJvm::isAlive).isEmpty()) {
      close();
      spare = Optional.of(ChildJvm.start(course, Role.TESTER, List.of()));
    }
  }

  /** Takes back a JVM that has finished its tests. */
  void giveBack(ChildJvm child) throws IOException {
    if (reuse && spare.isEmpty()) {
      child.send(new Testing.Forget());
      spare = Optional.of(child);
    } else {
      child.close();
    }
  }

  /** A JVM with no stage code in it. */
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
