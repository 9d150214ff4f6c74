package ministream.grader.check.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import ministream.grader.check.submission.SubmittedFile.Content;
import ministream.grader.check.submission.SubmittedFile.Folder;
import ministream.grader.check.submission.SubmittedFile.Link;
import ministream.grader.check.submission.SubmittedFile.OnDisk;
import ministream.grader.check.submission.SubmittedFile.Packed;
import ministream.grader.io.Cleanup;
import ministream.grader.io.SavedText;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Lists folders and archives alike. Their files can be read until it is closed. */
public final class ArchiveReader implements AutoCloseable {
  /** Commons Compress needs further libraries for these methods, and de does not carry them. */
  private static final Set<ZipMethod> NO_DECODER =
      EnumSet.of(ZipMethod.XZ, ZipMethod.ZSTD, ZipMethod.ZSTD_DEPRECATED);

  private static final int TAR_HEADER = 512;
  private static final Pattern SAME_FOLDER = Pattern.compile("^\\./|(?<=/)\\.?/");
  private static final Pattern LEADS_OUTSIDE = Pattern.compile("^([A-Za-z]:)?/|(^|/)\\.\\./");

  private final long mostBytes;
  private final List<ZipFile> zips = new ArrayList<>();
  private final List<Path> copies = new ArrayList<>();
  private long entriesSeen;
  private long bytesUnpacked;

  ArchiveReader(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  static ArchiveReader forSubmission() {
    return new ArchiveReader(Limits.UNPACKED_BYTES);
  }

  public static ArchiveReader forClass() {
    return new ArchiveReader(Limits.UNPACKED_BYTES * Limits.CLASS_FACTOR);
  }

  /**
   * A folder's direct children, or all entries of an archive. The first bytes tell zip from tar.
   */
  public List<SubmittedFile> list(SubmittedFile file) throws IOException {
    if (file.content() instanceof Folder folder) {
      return folder.files().get();
    }
    try (InputStream in = new BufferedInputStream(file.open())) {
      in.mark(TAR_HEADER);
      byte[] start = in.readNBytes(TAR_HEADER);
      in.reset();
      List<SubmittedFile> files;
      if (start.length == 0) {
        throw new Unreadable(file.path() + " is an empty file");
      } else if (GzipCompressorInputStream.matches(start, start.length)) {
        files =
            listTar(unpacking(file.path(), () -> new GZIPInputStream(in, 1 << 16)), file.path());
      } else if (TarArchiveInputStream.matches(start, start.length)) {
        files = listTar(in, file.path());
      } else {
        files =
            listZip(file.content() instanceof OnDisk disk ? disk.file() : copy(in), file.path());
      }
      files.sort(Comparator.comparing(SubmittedFile::path));
      return files;
    }
  }

  private Path copy(InputStream in) throws IOException {
    Path copy = newFile();
    Files.copy(counted(in), copy);
    return copy;
  }

  private Path newFile() throws IOException {
    Path folder = Cleanup.newFolder("archive");
    copies.add(folder);
    return folder.resolve("copy");
  }

  /** A tar can only be read in order, so the files that may be opened are copied into one file. */
  private List<SubmittedFile> listTar(InputStream in, String name) throws IOException {
    List<SubmittedFile> files = new ArrayList<>();
    Path copy = newFile();
    long length = 0;
    try (InputStream bytes = counted(in);
        var tar = new TarArchiveInputStream(bytes, UTF_8.name());
        OutputStream out = Files.newOutputStream(copy)) {
      for (TarArchiveEntry next; (next = unpack(name, tar::getNextEntry)) != null; ) {
        count(1);
        long from = length;
        long size = next.getSize();
        boolean plain = !next.isSymbolicLink() && !next.isLink() && !next.isSparse();
        SubmittedFile file =
            entry(next.getName(), plain ? new Packed(() -> part(copy, from, size)) : new Link());
        files.add(file);
        if (plain && !file.isJunk() && (file.isJava() || file.isArchive() || isListing(file))) {
          length += unpacking(name, () -> tar).transferTo(out);
        }
      }
      bytes.transferTo(OutputStream.nullOutputStream()); // The checksum comes last.
    }
    return files;
  }

  /** A platform's receipt, or its list of submitters. */
  private static boolean isListing(SubmittedFile file) {
    return file.path().endsWith(".txt") || file.path().endsWith(".yml");
  }

  private static InputStream part(Path file, long from, long size) throws IOException {
    InputStream in = Channels.newInputStream(Files.newByteChannel(file).position(from));
    return BoundedInputStream.builder().setInputStream(in).setMaxCount(size).get();
  }

  private List<SubmittedFile> listZip(Path file, String name) throws IOException {
    int stated = statedEntries(file);
    count(stated);
    ZipFile zip;
    try {
      // Names that are not marked as UTF-8 are read byte for byte, for nameOf to decode.
      zip = ZipFile.builder().setPath(file).setCharset(ISO_8859_1).get();
    } catch (IOException | RuntimeException e) {
      throw new Unreadable(name + " is not a zip or a tar.gz file, or is corrupt or cut short");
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
    String path = SAME_FOLDER.matcher(name.replace('\\', '/')).replaceAll("");
    if (path.isEmpty() || path.endsWith("/")) {
      return SubmittedFile.folder(path, List.of());
    }
    return new SubmittedFile(path, LEADS_OUTSIDE.matcher(path).find() ? new Link() : content);
  }

  /** Counts a zip's entries in little memory. It is 0 for a zip that the JDK refuses. */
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

  /** An entry's bytes. The stream throws {@link Unreadable} if the checksum is wrong. */
  private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    if (!zip.canReadEntryData(entry)
        || NO_DECODER.contains(ZipMethod.getMethodByCode(entry.getMethod()))) {
      throw new Unreadable(nameOf(entry) + " is encrypted, or packed in an unusual way");
    }
    String name = nameOf(entry);
    var checked =
        new CheckedInputStream(unpacking(name, () -> zip.getInputStream(entry)), new CRC32());
    return new ProxyInputStream(checked) {
      @Override
      protected void afterRead(int count) throws IOException {
        if (count < 0 && checked.getChecksum().getValue() != entry.getCrc()) {
          throw new Unreadable(name + " is corrupt: its checksum is wrong");
        }
      }
    };
  }

  /** Takes a step of unpacking, whose failure is the archive's fault and not the machine's. */
  private static <T> T unpack(String name, IOSupplier<T> step) throws Unreadable {
    try {
      return step.get();
    } catch (IOException | RuntimeException e) {
      throw faultOf(name, e);
    }
  }

  private static InputStream unpacking(String name, IOSupplier<InputStream> open)
      throws Unreadable {
    return new ProxyInputStream(unpack(name, open)) {
      @Override
      protected void handleIOException(IOException e) throws Unreadable {
        throw faultOf(name, e);
      }
    };
  }

  private static Unreadable faultOf(String name, Exception e) {
    return e instanceof Unreadable known
        ? known
        : new Unreadable(name + " is corrupt or cut short");
  }

  /** A stream whose bytes count towards the limit. */
  private InputStream counted(InputStream in) {
    return new ProxyInputStream(in) {
      @Override
      protected void afterRead(int count) throws Unreadable {
        bytesUnpacked += Math.max(0, count);
        if (bytesUnpacked > mostBytes) {
          throw Limits.passed(mostBytes / Limits.MEGABYTE + " MB to unpack");
        }
      }
    };
  }

  private void count(long entries) throws Unreadable {
    entriesSeen += entries;
    if (entriesSeen > Limits.ENTRIES) {
      throw Limits.passed(Limits.ENTRIES + " packed files");
    }
  }

  @Override
  public void close() {
    zips.forEach(ZipFile::closeQuietly);
    copies.forEach(Cleanup::delete);
  }
}
