package ministream.grader.check.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import ministream.grader.io.Cleanup;
import ministream.grader.io.SavedText;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.IOUtils;

/** Lists folders and zips alike, and keeps the zips open until it is closed. */
final class ArchiveReader implements AutoCloseable {
  /** The library offers these, but leaves the work to others that de does not carry. */
  private static final Set<ZipMethod> NO_DECODER =
      EnumSet.of(ZipMethod.XZ, ZipMethod.ZSTD, ZipMethod.ZSTD_DEPRECATED);

  private final int mostFiles;
  private final List<ZipFile> zips = new ArrayList<>();
  private final List<Path> copies = new ArrayList<>();
  private long filesSeen;
  private long bytesCopied;

  /** The limit holds for all that is listed through this shelf together. */
  ArchiveReader(int mostFiles) {
    this.mostFiles = mostFiles;
  }

  /** The files in a folder or a zip. */
  List<SubmittedFile> list(Path path) throws IOException, Unreadable {
    if (Files.isDirectory(path)) {
      return listFolder(path.toRealPath(), "");
    }
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new Unreadable("it is neither a folder nor a zip file");
    }
    return listZip(path, path.getFileName().toString());
  }

  /** The files in one of a project's folders, by their paths in the project. */
  List<SubmittedFile> list(Path project, String folder) throws IOException, Unreadable {
    return listFolder(project.resolve(folder).toRealPath(), folder + "/");
  }

  /** Files that another shelf has listed, held to this one's limit. */
  List<SubmittedFile> counted(List<SubmittedFile> items) throws Unreadable {
    count(items.size());
    return items;
  }

  /** The files in a zip that lies in a folder or in another zip. */
  List<SubmittedFile> list(SubmittedFile zip) throws IOException, Unreadable {
    long room = Limits.UNPACKED_BYTES - bytesCopied;
    Path folder = Cleanup.newFolder("zip");
    copies.add(folder);
    Path copy = folder.resolve("copy.zip");
    long length = zip.size();
    if (length <= room) {
      try (InputStream in = zip.opener().open();
          OutputStream out = Files.newOutputStream(copy)) {
        length = IOUtils.copyLarge(in, out, 0, room + 1);
      }
    }
    if (length > room) {
      throw tooLarge();
    }
    bytesCopied += length;
    return listZip(copy, zip.path());
  }

  static Unreadable tooLarge() {
    return new Unreadable(
        "it unpacks to more than the limit of " + Limits.UNPACKED_BYTES / Limits.MEGABYTE + " MB");
  }

  private List<SubmittedFile> listFolder(Path root, String prefix) throws IOException, Unreadable {
    List<SubmittedFile> items = new ArrayList<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(root));
    while (!folders.isEmpty()) {
      try (DirectoryStream<Path> children = Files.newDirectoryStream(folders.pop())) {
        for (Path child : children) {
          count(1);
          String path = prefix + root.relativize(child).toString().replace('\\', '/');
          if (SubmittedFile.isJunk(path)) {
            continue;
          }
          BasicFileAttributes file =
              Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
          if (file.isDirectory()) {
            folders.push(child);
          } else {
            items.add(
                new SubmittedFile(
                    path,
                    file.size(),
                    !file.isRegularFile(),
                    () -> Files.newInputStream(child, LinkOption.NOFOLLOW_LINKS)));
          }
        }
      }
    }
    items.sort(Comparator.comparing(SubmittedFile::path));
    return items;
  }

  private List<SubmittedFile> listZip(Path file, String name) throws IOException, Unreadable {
    if (Files.size(file) == 0) {
      throw new Unreadable(name + " is an empty file");
    }
    int stated = statedEntries(file);
    count(stated);
    ZipFile zip;
    try {
      // Names that are not marked as UTF-8 are read byte for byte, for nameOf to decode.
      zip = ZipFile.builder().setPath(file).setCharset(ISO_8859_1).get();
    } catch (IOException | RuntimeException e) {
      throw new Unreadable(name + " is not a zip file, or is corrupt or cut short");
    }
    zips.add(zip);
    List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
    count(entries.size() - stated);
    List<SubmittedFile> items = new ArrayList<>();
    for (ZipArchiveEntry entry : entries) {
      String path =
          nameOf(entry).replace('\\', '/').replaceAll("(?<=^|/)(\\./)+", "").replaceAll("/+", "/");
      boolean outside = entry.isUnixSymlink() || path.matches("(?s)(/|[A-Za-z]:/|(.*/)?\\.\\./).*");
      if (!path.isEmpty() && !path.endsWith("/") && !SubmittedFile.isJunk(path)) {
        items.add(new SubmittedFile(path, entry.getSize(), outside, () -> open(zip, entry, path)));
      }
    }
    items.sort(Comparator.comparing(SubmittedFile::path));
    return items;
  }

  /**
   * The JDK counts a zip's entries without making an object for each, but is fussier about zips.
   */
  private static int statedEntries(Path file) {
    try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(file.toFile(), ISO_8859_1)) {
      return zip.size();
    } catch (IOException | RuntimeException fussy) {
      return 0;
    }
  }

  private static String nameOf(ZipArchiveEntry entry) {
    if (entry.getNameSource() != ZipArchiveEntry.NameSource.NAME) {
      return entry.getName();
    }
    byte[] name = entry.getRawName();
    return SavedText.asUtf8(name)
        .orElseGet(() -> new String(name, Charset.forName("IBM437"))); // What Windows writes.
  }

  /** A stream that fails at its end if the bytes are not those that were packed. */
  private static InputStream open(ZipFile zip, ZipArchiveEntry entry, String path)
      throws IOException {
    if (!zip.canReadEntryData(entry)
        || NO_DECODER.contains(ZipMethod.getMethodByCode(entry.getMethod()))) {
      throw new ZipException(path + " is encrypted, or packed in an unusual way");
    }
    return new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
          throw new ZipException(path + " is corrupt: its checksum is wrong");
        }
        return count;
      }
    };
  }

  private void count(long files) throws Unreadable {
    filesSeen += files;
    if (filesSeen > mostFiles) {
      throw new Unreadable("it holds more than the limit of " + mostFiles + " files");
    }
  }

  @Override
  public void close() {
    zips.forEach(ZipFile::closeQuietly);
    copies.forEach(Cleanup::delete);
  }
}
