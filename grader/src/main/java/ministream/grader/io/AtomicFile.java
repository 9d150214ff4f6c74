package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file or a folder under another name and renames it, so that no reader finds a part. */
public final class AtomicFile {
  private AtomicFile() {}

  public static void write(Path file, String text) throws IOException {
    write(file, text.getBytes(UTF_8));
  }

  public static void write(Path file, byte[] content) throws IOException {
    write(file, out -> out.write(content));
  }

  public static void write(Path file, IOConsumer<OutputStream> content) throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder, where a file is to be written");
    }
    publish(
        file,
        partial -> {
          try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial))) {
            content.accept(out);
          }
        });
  }

  /** Makes a new folder. Returns false if another process made it first, and leaves that one. */
  public static boolean createFolder(Path folder, IOConsumer<Path> content) throws IOException {
    try {
      publish(folder, partial -> content.accept(Files.createDirectory(partial)));
      return true;
    } catch (MachineFault e) {
      if (Files.isDirectory(folder)) {
        return false;
      }
      throw e;
    }
  }

  private static void publish(Path target, IOConsumer<Path> content) throws IOException {
    Cleanup.whole(
        () -> {
          Path partial =
              Files.createDirectories(target.toAbsolutePath().getParent())
                  .resolve(".de-" + Integer.toHexString(ThreadLocalRandom.current().nextInt()));
          try {
            content.accept(partial);
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
          } catch (IOException e) {
            throw new MachineFault(partial.getParent(), e);
          } finally {
            Cleanup.delete(partial);
          }
        });
  }
}
