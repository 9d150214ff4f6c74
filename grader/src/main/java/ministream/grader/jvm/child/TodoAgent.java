package ministream.grader.jvm.child;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import ministream.tests.report.Unwritten;

/**
 * Ends a program of the playground without a stack trace when it reaches a TODO. It is a Java
 * agent, so that Java itself still finds and calls the program's main method.
 */
public final class TodoAgent {
  private TodoAgent() {}

  /** The id of the exercise whose TODO is reached goes into {@code file}. */
  public static void premain(String file) {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          Optional<Unwritten> todo = Unwritten.in(thrown);
          if (todo.isPresent()) {
            end(Path.of(file), todo.get());
          } else {
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            thrown.printStackTrace();
          }
        });
  }

  private static synchronized void end(Path file, Unwritten todo) {
    try {
      Files.writeString(file, todo.exercise());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    System.exit(1);
  }
}
