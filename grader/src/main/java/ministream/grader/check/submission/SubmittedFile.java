package ministream.grader.check.submission;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import ministream.grader.course.Stage;
import org.apache.commons.io.function.IOSupplier;

/**
 * A file or folder that was handed in, on the disk or in an archive.
 *
 * @param path its place in what was listed, with forward slashes
 */
public record SubmittedFile(String path, Content content) {
  private static final Pattern SOURCE_FOLDER = Pattern.compile(Stage.ANY_FOLDER + "/");
  private static final Pattern JUNK_ANYWHERE = Pattern.compile("__MACOSX|\\..+");
  private static final Pattern JUNK_OUTSIDE_SOURCES = Pattern.compile("target|node_modules");

  /** A second upload of {@code x.tar.gz} may be called {@code x.tar-1.gz}. */
  private static final Pattern ARCHIVE =
      Pattern.compile("(?i)(?<=.)\\.(zip|tgz|tar([-\\d ()]*\\.gz)?)\\z");

  /** What is at a path. */
  sealed interface Content {}

  /** Its files are listed only when they are asked for, by their paths in it. */
  record Folder(IOSupplier<List<SubmittedFile>> files) implements Content {}

  record OnDisk(Path file) implements Content {}

  record Packed(IOSupplier<InputStream> bytes) implements Content {}

  /** A link, a device, or an entry whose path leads out of its archive. It is never opened. */
  record Link() implements Content {}

  /** A path that the user gave. It is followed if it is a link, but links inside it are not. */
  public static SubmittedFile given(Path path) {
    Path name = path.toAbsolutePath().normalize().getFileName();
    return new SubmittedFile(
        name == null ? "submission" : name.toString(),
        Files.isDirectory(path) ? new Folder(() -> filesIn(path)) : new OnDisk(path));
  }

  private static List<SubmittedFile> filesIn(Path folder) throws IOException {
    List<SubmittedFile> files = new ArrayList<>();
    try (var children = Files.list(folder)) {
      for (Path child : children.sorted().toList()) {
        var kind =
            Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        files.add(
            kind.isDirectory() || kind.isRegularFile()
                ? given(child)
                : new SubmittedFile(child.getFileName().toString(), new Link()));
      }
    }
    return files;
  }

  public static SubmittedFile folder(String path, List<SubmittedFile> files) {
    return new SubmittedFile(path, new Folder(() -> files));
  }

  public SubmittedFile at(String other) {
    return new SubmittedFile(other, content);
  }

  public boolean isFolder() {
    return content instanceof Folder;
  }

  public boolean isLink() {
    return content instanceof Link;
  }

  public boolean isArchive() {
    return !isFolder() && ARCHIVE.matcher(path).find();
  }

  public boolean isJava() {
    return !isFolder() && path.endsWith(".java");
  }

  /** Whether it is a file with this extension, or a readable folder of only such files. */
  public boolean holdsOnly(String extension) {
    try {
      List<SubmittedFile> files =
          content instanceof Folder folder ? folder.files().get() : List.of(this);
      List<String> paths =
          files.stream()
              .filter(file -> !file.isJunk())
              .map(SubmittedFile::path)
              .filter(name -> !name.isEmpty())
              .toList();
      return !paths.isEmpty() && paths.stream().allMatch(name -> name.endsWith(extension));
    } catch (IOException reportedWhenItIsRead) {
      return false;
    }
  }

  String fileName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The path, without an archive's extension. */
  public String name() {
    return isFolder() ? path : ARCHIVE.matcher(path).replaceFirst("");
  }

  /** Whether it is, or lies in, something that tools leave behind. */
  public boolean isJunk() {
    return hasPart(path, JUNK_ANYWHERE)
        || hasPart(SOURCE_FOLDER.split(path, 2)[0], JUNK_OUTSIDE_SOURCES);
  }

  private static boolean hasPart(String path, Pattern name) {
    return Arrays.stream(path.split("/"))
        .anyMatch(part -> !part.equals("..") && name.matcher(part).matches());
  }

  public InputStream open() throws IOException {
    if (content instanceof Packed packed) {
      return packed.bytes().get();
    }
    if (content instanceof OnDisk disk
        && !Files.readAttributes(disk.file(), BasicFileAttributes.class).isOther()) {
      return Files.newInputStream(disk.file());
    }
    throw new Unreadable(
        isLink() ? "it is a link, and links are never followed" : path + " is not a plain file");
  }
}
