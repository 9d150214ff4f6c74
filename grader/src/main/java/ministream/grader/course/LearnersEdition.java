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
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Makes a de.jar that holds no solution, as source or as bytecode. */
public final class LearnersEdition {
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
        ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes)) {
      full.copyRawEntries(
          out,
          entry ->
              !entry.getName().startsWith("course.")
                  && !solutions.contains(entry.getName().replaceFirst("(\\$.*)?\\.class$", "")));
      try (InputStream courseZip = full.getInputStream(full.getEntry("course.zip"))) {
        add(out, "course.zip", withoutSolutions(courseZip));
      }
      add(out, "course.id", (course.id() + "-learner").getBytes(UTF_8));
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
    try (ZipInputStream in = new ZipInputStream(courseZip);
        ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes)) {
      out.setLevel(Deflater.NO_COMPRESSION); // The jar around it is compressed.
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        String name = entry.getName();
        if (name.contains(Stage.SOURCES)) {
          add(
              out,
              name,
              Fences.starter(SavedText.decode(in.readAllBytes()), exercise -> true)
                  .getBytes(UTF_8));
        } else if (!name.startsWith("reference/")) {
          add(out, name, in.readAllBytes());
        }
      }
      add(out, Course.LEARNERS_MARK, new byte[0]);
    }
    return bytes.toByteArray();
  }

  private static void add(ZipArchiveOutputStream out, String name, byte[] content)
      throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 0, 0)); // The same course gives the same jar.
    out.putArchiveEntry(entry);
    out.write(content);
    out.closeArchiveEntry();
  }
}
