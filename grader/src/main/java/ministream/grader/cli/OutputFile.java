package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ministream.grader.io.BadInput;

/** A file that an option names, to be written. It is checked before the work, not after. */
record OutputFile(String option, Path path) {
  /** Makes the file's folder. Refuses a file that is the input, or that cannot be written. */
  void prepare(Path input) throws IOException {
    if (path.toString().equals("-") || path.toString().isEmpty()) {
      throw new BadInput(option + " needs the name of a file");
    }
    // The folder is made first, because a name such as new/../link leads nowhere without it.
    Path folder = path.toAbsolutePath().resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    // The shell may have opened the very same file as standard input or output.
    if (isAlso(input.toString().equals("-") ? Path.of("/dev/stdin") : input)) {
      throw new BadInput(this + " would overwrite the input; give another name");
    }
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new BadInput(this + " is a folder or a device, where a file is to be written");
    }
    if (isAlso(Path.of("/dev/stdout"))) {
      throw new BadInput(this + " is also where the results go; give another name");
    }
    if (!Files.isWritable(Files.exists(path) ? path : folder)) {
      throw new BadInput(
          this + (Files.exists(folder) ? ": permission denied" : ": no such folder"));
    }
  }

  boolean isAlso(Path other) throws IOException {
    if (Files.exists(path) && Files.exists(other)) {
      return Files.isSameFile(path, other);
    }
    return path.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }

  @Override
  public String toString() {
    return option + " " + path;
  }
}
