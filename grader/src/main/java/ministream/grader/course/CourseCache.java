package ministream.grader.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Cleanup;

/** Unpacks the embedded course once, into the user's cache, since a child JVM needs real files. */
final class CourseCache {
  static final int ID_LENGTH = 16;

  private static final Duration UNUSED_FOR = Duration.ofDays(30);

  private CourseCache() {}

  /** The name of the cache's folder: the course's id, with a suffix in a learner's edition. */
  static String name() throws IOException {
    try (InputStream in = resource("course.id")) {
      return new String(in.readAllBytes(), UTF_8)
          .strip()
          .replaceFirst("^(.{" + ID_LENGTH + "})\\p{XDigit}*", "$1");
    }
  }

  static Path unpacked(String name) throws IOException {
    Path course = home().resolve(name);
    try {
      if (!isWhole(course)) {
        unpackTo(course);
        removeUnused(course.getParent());
      }
      Files.setLastModifiedTime(course, FileTime.from(Instant.now()));
      return course;
    } catch (IOException readOnly) {
      return isWhole(course) ? course : unpackTo(Cleanup.newFolder("course").resolve(name));
    }
  }

  private static Path home() {
    String chosen = System.getenv().getOrDefault("DE_CACHE", "");
    String caches = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    String user = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return (!chosen.isEmpty()
            ? Path.of(chosen)
            : caches.isEmpty() ? Path.of(user, ".cache") : Path.of(caches))
        .toAbsolutePath()
        .resolve("ministream");
  }

  /** A cache cleaner may have deleted single files. Correct code would then fail its tests. */
  private static boolean isWhole(Path course) {
    try {
      return Files.readAllLines(course.resolve(".contents")).stream()
          .allMatch(path -> Files.exists(course.resolve(path)));
    } catch (IOException missing) {
      return false;
    }
  }

  private static Path unpackTo(Path course) throws IOException {
    AtomicFile.createFolder(
        course,
        folder -> {
          unzip(folder);
          // Another de may finish the folder at any moment, so only an existing one is checked.
          if (Files.exists(course) && !isWhole(course)) {
            Cleanup.delete(course);
          }
        });
    if (!isWhole(course)) {
      throw new IOException(course + " is incomplete, and cannot be replaced");
    }
    return course;
  }

  private static void unzip(Path folder) throws IOException {
    List<String> contents = new ArrayList<>();
    try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(resource("course.zip")))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        Path file = folder.resolve(entry.getName());
        Files.createDirectories(file.getParent());
        Files.copy(zip, file);
        contents.add(entry.getName());
      }
    }
    Files.write(folder.resolve(".contents"), contents);
  }

  private static void removeUnused(Path home) throws IOException {
    try (Stream<Path> courses = Files.list(home)) {
      for (Path course :
          courses.filter(folder -> Files.exists(folder.resolve(".contents"))).toList()) {
        if (Files.getLastModifiedTime(course)
            .toInstant()
            .isBefore(Instant.now().minus(UNUSED_FOR))) {
          Cleanup.delete(course);
        }
      }
    }
  }

  private static InputStream resource(String name) {
    return Objects.requireNonNull(
        CourseCache.class.getResourceAsStream("/" + name), name + " is not in this build");
  }
}
