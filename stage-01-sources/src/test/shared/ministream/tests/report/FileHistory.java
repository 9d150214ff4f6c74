package ministream.tests.report;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Every version of one of a learner's files that {@code de} or Maven has seen. The file has a
 * folder, and each version is a numbered copy in it. Nothing is ever removed.
 */
public record FileHistory(Path folder) {
  /** Where the histories are in a workspace. Its last name is the version of the layout. */
  public static final String FOLDER = ".ministream/history/v1";

  private static final String BEFORE = "-before-";
  private static final Pattern BETWEEN_PARTS = Pattern.compile(BEFORE);
  private static final Pattern VERSION = Pattern.compile("\\d{4,9}(" + BEFORE + ".+)?");
  private static final Pattern EXTENSION = Pattern.compile("\\.[a-z]+$");

  /**
   * One copy, such as {@code 0007-before-update.java}.
   *
   * @param events what happened to the file after this version, such as "update"
   */
  public record Version(Path file, int number, List<String> events) {
    private static Version at(Path file) {
      List<String> parts = List.of(BETWEEN_PARTS.split(withoutExtension(file)));
      return new Version(file, Integer.parseInt(parts.get(0)), parts.subList(1, parts.size()));
    }

    /** Puts an event into the copy's name. */
    public void note(String event) throws IOException {
      if (!events.contains(event)) {
        String name = withoutExtension(file) + BEFORE + event + extensionOf(file);
        Files.move(file, file.resolveSibling(name));
      }
    }
  }

  /** The history of a workspace's file. A class keeps it when it moves to another source folder. */
  public static FileHistory of(Path workspace, String place) {
    String path = place.replaceFirst("/src/(main/java|supplied/[^/]+)/", "/");
    return new FileHistory(workspace.resolve(FOLDER).resolve(path));
  }

  /** The newest comes first. */
  public List<Version> versions() throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> VERSION.matcher(withoutExtension(file)).matches())
          .map(Version::at)
          .sorted(Comparator.comparing(Version::number).reversed())
          .toList();
    }
  }

  /** Adds a version, unless the newest is the same and nothing has happened to the file since. */
  public Version keep(byte[] content) throws IOException {
    List<Version> versions = versions();
    Version newest = versions.isEmpty() ? null : versions.get(0);
    if (newest != null
        && newest.events().isEmpty()
        && Arrays.equals(Files.readAllBytes(newest.file()), content)) {
      return newest;
    }
    String name =
        String.format(Locale.ROOT, "%04d", newest == null ? 1 : newest.number() + 1)
            + extensionOf(folder);
    Path part =
        Files.write(Files.createTempFile(Files.createDirectories(folder), ".", ""), content);
    return Version.at(Files.move(part, folder.resolve(name), ATOMIC_MOVE));
  }

  private static String extensionOf(Path file) {
    return file.getFileName().toString().substring(withoutExtension(file).length());
  }

  private static String withoutExtension(Path file) {
    return EXTENSION.matcher(file.getFileName().toString()).replaceFirst("");
  }
}
