package ministream.grader.jvm.parent;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import ministream.grader.course.Course;

/** Children of one role that have done their work, and are kept for more until de ends. */
public final class IdleChildren {
  private final Role role;
  private final Deque<ChildJvm> idle = new ArrayDeque<>();

  public IdleChildren(Role role) {
    this.role = role;
  }

  /** The one that worked last, or else a new one. */
  public synchronized ChildJvm take(Course course) throws IOException {
    while (!idle.isEmpty() && !idle.peek().isAlive()) {
      idle.pop().close();
    }
    return idle.isEmpty() ? ChildJvm.start(course, role) : idle.pop();
  }

  public synchronized void keep(ChildJvm child) {
    idle.push(child);
  }

  /** Starts one, unless one is waiting. */
  public synchronized void prepare(Course course) throws IOException {
    keep(take(course));
  }
}
