package ministream.grader.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import ministream.grader.io.JsonTree;
import ministream.grader.io.SavedText;
import ministream.grader.io.ZipWriter;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Makes a de.jar that holds no solution, as source or as bytecode. */
public final class LearnersEdition {
  /** How many hints an exercise has in the full course. */
  public static final int ALL_HINTS = 3;

  private static final String IN_NAME = "-learner-";
  private static final Set<String> NEED_SOLUTIONS =
      Set.of("start", "solution", "grade", "handout", "gradescope");

  /** Fixed, so that the same course gives the same jar. */
  private static final LocalDateTime TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

  /** The jars made so far, by their number of hints. A JVM has only one course. */
  private static final Map<Integer, byte[]> JARS = new HashMap<>();

  private LearnersEdition() {}

  /**
   * The jar that is running. The property {@code ministream.jar} names it when the class path is a
   * link to the jar or a folder of classes.
   */
  public static Path ownJar() {
    return Path.of(System.getProperty("ministream.jar", System.getProperty("java.class.path")))
        .toAbsolutePath()
        .normalize();
  }

  /** Whether the de that is running lacks a command. It does not unpack the course. */
  public static boolean lacks(String command) {
    try {
      return NEED_SOLUTIONS.contains(command) && CourseCache.name().contains(IN_NAME);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The name of a course's edition with this many hints. No other edition has that name. */
  public static String name(String course, int hints) {
    return course + IN_NAME + hints;
  }

  /** The name of the edition that a jar holds, or an empty text if the jar is missing or broken. */
  public static String nameOf(Path jar) {
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      return Files.readString(files.getPath("course.id"));
    } catch (IOException | ProviderNotFoundException notAWholeJar) {
      return "";
    }
  }

  /** The jar, with this many of each exercise's hints. A learner's de copies itself as it is. */
  public static synchronized byte[] jar(Course course, int hints) throws IOException {
    if (!course.hasSolutions()) {
      return Files.readAllBytes(ownJar());
    }
    if (!JARS.containsKey(hints)) {
      JARS.put(hints, newJar(course, hints));
    }
    return JARS.get(hints);
  }

  private static byte[] newJar(Course course, int hints) throws IOException {
    Set<String> solutions = new HashSet<>();
    course.stages().forEach(stage -> solutions.addAll(course.fencedSources(stage).keySet()));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipFile full = ZipFile.builder().setPath(ownJar()).get();
        ZipWriter out = new ZipWriter(bytes, Deflater.DEFAULT_COMPRESSION, TIME)) {
      out.copy(
          full,
          name ->
              !name.startsWith("course.")
                  && (hints > 1 || !name.endsWith("/rule-hints.properties"))
                  && !solutions.contains(name.replaceFirst("(\\$.*)?\\.class$", ".java")));
      try (InputStream courseZip = full.getInputStream(full.getEntry("course.zip"))) {
        out.add("course.zip", withoutSolutions(course, courseZip, hints), false);
      }
      out.add("course.id", name(course.id(), hints).getBytes(UTF_8), false);
    }
    return bytes.toByteArray();
  }

  private static byte[] withoutSolutions(Course course, InputStream courseZip, int hints)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // The inner zip needs no compression, because the jar around it is compressed.
    try (ZipInputStream in = new ZipInputStream(courseZip);
        ZipWriter out = new ZipWriter(bytes, Deflater.NO_COMPRESSION, TIME)) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        String name = entry.getName();
        if (course.stages().stream().anyMatch(stage -> stage.pathAt(name).isPresent())) {
          String starter = Fences.starter(SavedText.decode(in.readAllBytes()), exercise -> true);
          out.add(name, starter.getBytes(UTF_8), false);
        } else if (name.endsWith("/manifest.json")) {
          out.add(name, withFirstHints(course.file(name), hints), false);
        } else if (!name.startsWith("reference/")) {
          out.add(name, in.readAllBytes(), false);
        }
      }
      out.add(Course.LEARNERS_MARK, new byte[0], false);
    }
    return bytes.toByteArray();
  }

  private static byte[] withFirstHints(Path manifest, int count) throws IOException {
    JsonNode json = JsonTree.read(manifest);
    for (JsonNode exercise : json.findParents("hints")) {
      ArrayNode hints = exercise.withArrayProperty("hints");
      while (hints.size() > count) {
        hints.remove(count);
      }
    }
    return json.toString().getBytes(UTF_8);
  }
}
