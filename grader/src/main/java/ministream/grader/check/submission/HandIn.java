package ministream.grader.check.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import ministream.grader.course.Course;

/**
 * One thing that was handed in, not yet read.
 *
 * @param origin where it lay, which tells it from another hand-in of the same name
 * @param file a folder, an archive or a Java file
 */
public record HandIn(String name, String origin, List<String> notes, SubmittedFile file) {
  public HandIn {
    name = Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  public static HandIn of(SubmittedFile file, String origin) {
    return new HandIn(file.name(), origin, List.of(), file);
  }

  public static HandIn at(Path path) {
    return of(SubmittedFile.given(path), path.toString());
  }

  /** Java files that were named one by one. The first file's folder names the hand-in. */
  public static HandIn ofSources(List<Path> files) {
    HandIn around = at(files.get(0).toAbsolutePath().getParent());
    List<SubmittedFile> sources = files.stream().map(SubmittedFile::given).toList();
    return of(SubmittedFile.folder(around.name(), sources), around.origin());
  }

  /** The project whose root is this folder, whatever else lies in it. */
  public static HandIn project(Course course, Path root) {
    List<SubmittedFile> stages =
        course.stages().stream()
            .flatMap(stage -> stage.sourceFolders().stream())
            .filter(folder -> Files.isDirectory(root.resolve(folder)))
            .map(folder -> SubmittedFile.given(root.resolve(folder)).at(folder))
            .toList();
    return of(SubmittedFile.folder(root.toString(), stages), root.toString());
  }

  /** The course's own solution. */
  public static HandIn reference(Course course) {
    return project(course, course.file("")).named("reference");
  }

  public boolean isReference(Course course) {
    return origin.equals(course.file("").toString());
  }

  public HandIn named(String other) {
    return new HandIn(other, origin, notes, file);
  }

  /** Throws {@link Unreadable} for a fault in what was handed in. */
  public Submission read(Course course) throws IOException {
    try (ArchiveReader reader = ArchiveReader.forSubmission()) {
      return new SourceFinder(course, reader).read(this);
    }
  }
}
