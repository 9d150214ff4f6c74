package ministream.grader.jvm.protocol;

import java.io.Serializable;
import ministream.tests.report.Failure;

/**
 * The messages by which de watches and stops any child JVM. The child reports its CPU time and its
 * faults, and de tells the child when it will be stopped.
 */
public interface Supervision extends Serializable {
  /** The exit code of a child whose heap is full. It is that of -XX:+ExitOnOutOfMemoryError. */
  int OUT_OF_MEMORY_EXIT = 3;

  /** A child reports its own CPU time ten times a second, because macOS hides it from de. */
  record CpuUsed(long nanos) implements Supervision {}

  /** Says why the child is about to be killed. The child answers even during an endless loop. */
  record Stopping(String why) implements Supervision {}

  /** The answer: the reason with the place and the input, and what was printed. */
  record Stopped(Failure.Other failure, String printed) implements Supervision {}

  /** The child has filled its heap, and is of no further use. */
  record OutOfMemory(Stopped stopped) implements Supervision {}

  /** The child could not read or write a file. */
  record FileFault(String message) implements Supervision {}

  /** The child could not do what was asked, because of a bug in {@code de}. */
  record Fault(String trace) implements Supervision {}
}
