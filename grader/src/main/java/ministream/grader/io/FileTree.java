package ministream.grader.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lists the files at any depth in a folder, by their paths in it, with forward slashes. */
public final class FileTree {
  private FileTree() {}

  /** Empty if there is no such folder. The folder itself may be a link. */
  public static List<String> pathsIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    Path real = folder.toRealPath();
    try (Stream<Path> files = Files.walk(real)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> real.relativize(file).toString().replace('\\', '/'))
          .toList();
    }
  }

  /** Leaves out the hidden files that editors make. */
  public static List<String> javaFilesIn(Path folder) throws IOException {
    return pathsIn(folder).stream()
        .filter(path -> path.endsWith(".java") && path.charAt(path.lastIndexOf('/') + 1) != '.')
        .toList();
  }
}
