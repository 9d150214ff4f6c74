package ministream.grader.check.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;

/** One thing that was handed in, not yet read. */
public final class HandIn {
  private final String name;
  private final String origin;
  private final List<String> notes;
  private final Contents contents;

  /** Lists the files. */
  @FunctionalInterface
  interface Contents {
    List<SubmittedFile> list(ArchiveReader shelf) throws IOException, Unreadable;
  }

  HandIn(String name, String origin, Contents contents) {
    this(name, origin, List.of(), contents);
  }

  private HandIn(String name, String origin, List<String> notes, Contents contents) {
    this.origin = origin;
    this.notes = notes;
    this.name = Normalizer.normalize(name, Normalizer.Form.NFC);
    this.contents = contents;
  }

  /** A folder or a zip. */
  public static HandIn at(Path path) {
    Path file = path.toAbsolutePath().normalize().getFileName();
    String name = file == null ? "submission" : file.toString();
    return new HandIn(
        Files.isDirectory(path) ? name : withoutZip(name),
        path.toString(),
        shelf -> shelf.list(path));
  }

  /** The project whose root is this folder, whatever else lies in it. */
  public static HandIn project(Course course, Path root) {
    return new HandIn(
        root.toString(),
        root.toString(),
        shelf -> {
          List<SubmittedFile> items = new ArrayList<>();
          for (Stage stage : course.stages()) {
            String folder = stage.sourceFolder();
            if (Files.isDirectory(root.resolve(folder))) {
              items.addAll(shelf.list(root, folder));
            }
          }
          return items;
        });
  }

  /** The course's own solution. */
  public static HandIn reference(Course course) {
    return project(course, course.file("")).named("reference");
  }

  static String withoutZip(String name) {
    return name.replaceFirst("(?i)(?<=.)\\.zip$", "");
  }

  public String name() {
    return name;
  }

  public HandIn named(String other) {
    return new HandIn(other, origin, notes, contents);
  }

  /** The same, with a note of where it lay, to tell it from another of its name. */
  public HandIn notingOrigin() {
    return new HandIn(name, origin, List.of("from " + origin), contents);
  }

  public Submission read(Course course) throws Unreadable {
    try (ArchiveReader shelf = new ArchiveReader(Limits.FILES)) {
      return new SourceFinder(course, shelf, notes).read(name, contents.list(shelf));
    } catch (IOException e) {
      throw new Unreadable(BadInput.describe(e));
    }
  }
}
