package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes a file so that a reader finds the old one or the new one, never a part. */
public final class AtomicFile {
  private AtomicFile() {}

  /** What goes into a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  public static void write(Path file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  public static void write(Path file, Content content) throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder, where a file is to be written");
    }
    Cleanup.whole(
        () -> {
          Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
          Path partial = folder.resolve(".de-" + ProcessHandle.current().pid() + ".partial");
          try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial))) {
              content.writeTo(out);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
          } finally {
            Files.deleteIfExists(partial);
          }
        });
  }
}
