package ministream.grader.jvm.protocol;

import java.io.Serializable;
import java.util.List;

/** The messages that every child understands. */
public interface Supervision extends Serializable {
  /** Asks what the child is doing. It answers even from inside an endless loop. */
  record WhereAreYou() implements Supervision {}

  /** The answer: the working thread's stack, and what was printed and not yet reported. */
  record Whereabouts(List<StackTraceElement> stack, String printed) implements Supervision {}

  /** The child could not do what was asked, and that is no fault of the stage code. */
  record Fault(String trace) implements Supervision {}

  /** Stage code threw, outside any test. */
  record Threw(String explanation) implements Supervision {}

  /** Stage code printed this, outside any test. */
  record Printed(String text) implements Supervision {}
}
