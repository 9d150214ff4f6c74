package ministream.grader.check.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import ministream.grader.check.submission.SubmittedFile.Content;
import ministream.grader.check.submission.SubmittedFile.Folder;
import ministream.grader.check.submission.SubmittedFile.Link;
import ministream.grader.check.submission.SubmittedFile.OnDisk;
import ministream.grader.check.submission.SubmittedFile.Packed;
import ministream.grader.io.Cleanup;
import ministream.grader.io.SavedText;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;

/** Lists folders and archives alike. Their files can be read until it is closed. */
public final class ArchiveReader implements AutoCloseable {
  /** The library needs further libraries for these, which de does not carry. */
  private static final Set<ZipMethod> NO_DECODER =
      EnumSet.of(ZipMethod.XZ, ZipMethod.ZSTD, ZipMethod.ZSTD_DEPRECATED);

  private final List<ZipFile> zips = new ArrayList<>();
  private final List<Path> copies = new ArrayList<>();
  private long entriesSeen;
  private long bytesUnpacked;

  /** What is directly in a folder, or all that is in an archive. */
  public List<SubmittedFile> list(SubmittedFile file) throws IOException {
    if (file.content() instanceof Folder folder) {
      return folder.files().get();
    }
    try (InputStream in = file.open()) {
      List<SubmittedFile> files =
          listZip(file.content() instanceof OnDisk disk ? disk.file() : copy(in), file.path());
      files.sort(Comparator.comparing(SubmittedFile::path));
      return files;
    }
  }

  private Path copy(InputStream in) throws IOException {
    Path folder = Cleanup.newFolder("archive");
    copies.add(folder);
    try (OutputStream out = Files.newOutputStream(folder.resolve("copy"))) {
      bytesUnpacked += IOUtils.copyLarge(in, out, 0, Limits.UNPACKED_BYTES - bytesUnpacked + 1);
    }
    if (bytesUnpacked > Limits.UNPACKED_BYTES) {
      throw new Unreadable("it unpacks to more than the limit of 1024 MB");
    }
    return folder.resolve("copy");
  }

  private List<SubmittedFile> listZip(Path file, String name) throws IOException {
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
    List<SubmittedFile> files = new ArrayList<>();
    for (ZipArchiveEntry entry : entries) {
      files.add(
          entry(
              nameOf(entry),
              entry.isUnixSymlink() ? new Link() : new Packed(() -> open(zip, entry))));
    }
    return files;
  }

  private static SubmittedFile entry(String name, Content content) {
    String path = name.replace('\\', '/').replaceAll("(?<=^|/)(\\./)++", "").replaceAll("/+", "/");
    if (path.isEmpty() || path.endsWith("/")) {
      return SubmittedFile.folder(path, List.of());
    }
    return new SubmittedFile(
        path, path.matches("(?s)(/|[A-Za-z]:/|(.*/)?\\.\\./).*") ? new Link() : content);
  }

  /** The JDK counts entries without making an object for each, but refuses some usable zips. */
  private static int statedEntries(Path file) {
    try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(file.toFile(), ISO_8859_1)) {
      return zip.size();
    } catch (IOException | RuntimeException refused) {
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

  /** A stream that is unreadable if its bytes are not those that were packed. */
  private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    if (!zip.canReadEntryData(entry)
        || NO_DECODER.contains(ZipMethod.getMethodByCode(entry.getMethod()))) {
      throw new Unreadable(nameOf(entry) + " is encrypted, or packed in an unusual way");
    }
    CheckedInputStream checked;
    try {
      checked = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
    } catch (IOException | RuntimeException e) {
      throw corrupt(nameOf(entry));
    }
    return new ProxyInputStream(checked) {
      @Override
      protected void afterRead(int count) throws IOException {
        if (count < 0 && checked.getChecksum().getValue() != entry.getCrc()) {
          throw corrupt(nameOf(entry));
        }
      }

      @Override
      protected void handleIOException(IOException e) throws IOException {
        throw corrupt(nameOf(entry));
      }
    };
  }

  private static Unreadable corrupt(String name) {
    return new Unreadable(name + " is corrupt or cut short");
  }

  private void count(long entries) throws Unreadable {
    entriesSeen += entries;
    if (entriesSeen > Limits.ENTRIES) {
      throw new Unreadable("it holds more than the limit of " + Limits.ENTRIES + " packed files");
    }
  }

  @Override
  public void close() {
    zips.forEach(ZipFile::closeQuietly);
    copies.forEach(Cleanup::delete);
  }
}
