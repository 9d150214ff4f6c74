package ministream.grader.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Writes a zip whose entries have Unix modes, and all the same time. */
public final class ZipWriter implements Closeable {
  private final ZipArchiveOutputStream out;
  private final int compressionLevel;
  private final LocalDateTime time;

  public ZipWriter(OutputStream stream, int compressionLevel, LocalDateTime time) {
    this.out = new ZipArchiveOutputStream(stream);
    this.time = time;
    this.compressionLevel = compressionLevel;
  }

  /** Writes a zip atomically, with the files under a folder, which is empty or ends in a slash. */
  public static void write(
      Path zip, String folder, Map<String, byte[]> files, Predicate<String> executable)
      throws IOException {
    LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
    AtomicFile.write(
        zip,
        stream -> {
          try (var out = new ZipWriter(stream, ZipArchiveOutputStream.DEFAULT_COMPRESSION, now)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
              out.add(folder + file.getKey(), file.getValue(), executable.test(file.getKey()));
            }
          }
        });
  }

  public void add(String name, byte[] content, boolean executable) throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setTimeLocal(time);
    entry.setUnixMode(UnixStat.FILE_FLAG | (executable ? 0755 : 0644));
    // A jar is compressed already.
    out.setLevel(name.endsWith(".jar") ? Deflater.NO_COMPRESSION : compressionLevel);
    out.putArchiveEntry(entry);
    out.write(content);
    out.closeArchiveEntry();
  }

  /** Adds the chosen entries of another zip, without compressing them again. */
  public void copy(ZipFile source, Predicate<String> chosen) throws IOException {
    source.copyRawEntries(out, entry -> chosen.test(entry.getName()));
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
