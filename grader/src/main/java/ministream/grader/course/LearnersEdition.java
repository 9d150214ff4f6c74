package ministream.grader.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import ministream.grader.io.SavedText;
import ministream.grader.io.ZipWriter;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Makes a de.jar that holds no solution, as source or as bytecode. */
public final class LearnersEdition {
  /** Fixed, so that the same course gives the same jar. */
  private static final LocalDateTime TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

  private LearnersEdition() {}

  /** The jar that is running. The property is for tests, which run de's classes from elsewhere. */
  public static Path ownJar() {
    return Path.of(System.getProperty("ministream.jar", System.getProperty("java.class.path")))
        .toAbsolutePath()
        .normalize();
  }

  public static byte[] jar(Course course) throws IOException {
    if (!course.hasSolutions()) {
      return Files.readAllBytes(ownJar());
    }
    Set<String> solutions = classesWithExercises(course);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipFile full = ZipFile.builder().setPath(ownJar()).get();
        ZipWriter out = new ZipWriter(bytes, Deflater.DEFAULT_COMPRESSION, TIME)) {
      out.copy(
          full,
          name ->
              !name.startsWith("course.")
                  && !solutions.contains(name.replaceFirst("(\\$.*)?\\.class$", "")));
      try (InputStream courseZip = full.getInputStream(full.getEntry("course.zip"))) {
        out.add("course.zip", withoutSolutions(courseZip), false);
      }
      out.add("course.id", (course.id() + "-learner").getBytes(UTF_8), false);
    }
    return bytes.toByteArray();
  }

  private static Set<String> classesWithExercises(Course course) throws IOException {
    Set<String> classes = new HashSet<>();
    for (Stage stage : course.stages()) {
      course
          .sources(stage)
          .forEach(
              (path, source) -> {
                if (!Fences.in(source).isEmpty()) {
                  classes.add(path.replaceFirst("\\.java$", ""));
                }
              });
    }
    return classes;
  }

  private static byte[] withoutSolutions(InputStream courseZip) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // The jar around it is compressed.
    try (ZipInputStream in = new ZipInputStream(courseZip);
        ZipWriter out = new ZipWriter(bytes, Deflater.NO_COMPRESSION, TIME)) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        String name = entry.getName();
        if (name.contains(Stage.SOURCES)) {
          String starter = Fences.starter(SavedText.decode(in.readAllBytes()), exercise -> true);
          out.add(name, starter.getBytes(UTF_8), false);
        } else if (!name.startsWith("reference/")) {
          out.add(name, in.readAllBytes(), false);
        }
      }
      out.add(Course.LEARNERS_MARK, new byte[0], false);
    }
    return bytes.toByteArray();
  }
}
