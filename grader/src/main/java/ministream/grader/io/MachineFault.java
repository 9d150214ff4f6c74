package ministream.grader.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.CompletionException;

/**
 * A fault of the machine, such as a full disk or a killed JVM. It never becomes a score. It is
 * shown as its message alone, and {@code de} exits with 3.
 */
public final class MachineFault extends IOException {
  private static final long serialVersionUID = 1;

  public MachineFault(String message) {
    super(message);
  }

  /** A failure to write in this folder. Java's own message often names no file, or only a file. */
  public MachineFault(Path folder, IOException cause) {
    super("cannot write in " + folder + ": " + reasonOf(cause), cause);
  }

  /** What was thrown, without the wrappers that carried it out of another thread. */
  public static Throwable unwrapped(Throwable thrown) {
    return thrown instanceof UncheckedIOException || thrown instanceof CompletionException
        ? unwrapped(thrown.getCause())
        : thrown;
  }

  /** Java tells a full disk from a wrong path only by the system's words. */
  public static boolean isFullDisk(FileSystemException e) {
    return String.valueOf(e.getReason()).matches(".*(space|quota).*");
  }

  private static String reasonOf(IOException e) {
    if (e.getCause() instanceof IOException cause) {
      return reasonOf(cause);
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof NoSuchFileException) {
      return "no such folder";
    }
    return e instanceof FileSystemException file && file.getReason() != null
        ? file.getReason()
        : e.getMessage();
  }
}
