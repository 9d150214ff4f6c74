package ministream.grader.check.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Zip;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A messy submission gives the same sources as a clean one, and so the same score. */
class HandInTest {
  private static final String SOURCES = "stage-04-windows/src/main/java/";

  @TempDir Path folder;
  private final Project project =
      Project.reference()
          .add(4, "ministream/window/target/Own.java", "// caf\u00e9 \u20ac\nclass Own {}\n");

  private static Submission read(Path path) throws IOException {
    return HandIn.at(path).read(Project.course());
  }

  private void assertClean(Path path) throws IOException {
    assertThat(read(path).modules()).isEqualTo(project.submission().modules());
  }

  private void assertUnreadable(Zip zip, String cause) throws IOException {
    Path file = zip.writeTo(folder.resolve("a.zip"));
    assertThatThrownBy(() -> read(file)).isInstanceOf(Unreadable.class).hasMessageContaining(cause);
  }

  @Test
  void aProjectIsFoundSomeFoldersDownAmongJunk() throws Exception {
    Zip zip =
        project
            .zip("my work/r\u00e9sum\u00e9/")
            .with(project.zip("__MACOSX/my work/"))
            .with(project.zip("my work/r\u00e9sum\u00e9/target/"))
            .with(project.zip("my work/.git/"))
            .with(project.zip("my work/r\u00e9sum\u00e9/.ministream/backups/reset-4.1-1/"))
            .with("my work/r\u00e9sum\u00e9/" + SOURCES + "._Own.java", "\0\5")
            .with(
                "my work/r\u00e9sum\u00e9/stage-04-windows/src/test/java/Edited.java",
                "class Edited {}")
            .with("my work/r\u00e9sum\u00e9/" + SOURCES + ".history/Own.java", "class Own {}")
            .with("my work/r\u00e9sum\u00e9/pom.xml", "<edited/>");

    assertClean(zip.writeTo(folder.resolve("a.zip")));
    assertClean(Zip.unpack(folder.resolve("a.zip"), folder.resolve("unpacked")));
  }

  @Test
  void entryNamesMayHaveBackslashesAndADotInFront() throws Exception {
    Zip zip = new Zip();
    project.files().forEach((path, source) -> zip.with(".\\" + path.replace('/', '\\'), source));

    assertClean(zip.writeTo(folder.resolve("a.zip")));
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
  void sourcesMayBeSavedInAnyUsualWay(String encoding, boolean marked) throws Exception {
    Zip zip = new Zip();
    project
        .files()
        .forEach(
            (path, source) ->
                zip.with(
                    path,
                    ((marked ? "\uFEFF" : "") + source.replace("\n", "\r\n"))
                        .getBytes(Charset.forName(encoding))));

    assertClean(zip.writeTo(folder.resolve("a.zip")));
  }

  @Test
  void aZipInAFolderOrInAnotherZipIsOpened() throws Exception {
    project.zip("").writeTo(folder.resolve("student/upload.ZIP"));

    assertClean(folder.resolve("student"));
    assertClean(
        new Zip()
            .with("x/inner.zip", project.zip("p/").bytes())
            .with("other.zip", "junk")
            .writeTo(folder.resolve("a.zip")));
  }

  @ParameterizedTest
  @CsvSource({"a.tar.gz,true", "a.TGZ,true", "a.tar-1.gz,true", "a.tar,false", "a.zip,true"})
  void aTarIsReadLikeAZip(String name, boolean gzip) throws IOException {
    byte[] tar =
        project.zip("./p/").with("./p/data.csv", "1,2").with("./p/._x.java", "\0").tar(gzip);

    assertClean(Files.write(folder.resolve(name), tar));
    assertThat(HandIn.at(folder.resolve(name)).name()).isEqualTo("a");
    assertClean(new Zip().with(name, tar).writeTo(folder.resolve("outer.zip")));
    assertClean(
        Files.write(
            folder.resolve("outer.tgz"),
            new Zip().with("notes.txt", "x").with("in.zip", project.zip("").bytes()).tar(gzip)));
  }

  @Test
  void aDamagedTarIsUnreadable() throws IOException {
    byte[] tar = project.zip("").tar(true);
    Path file = folder.resolve("a.tgz");
    byte[] wrongChecksum = tar.clone();
    wrongChecksum[tar.length - 6] ^= 1;

    for (byte[] bytes : List.of(Arrays.copyOf(tar, 5), Arrays.copyOf(tar, 5000), wrongChecksum)) {
      assertThatThrownBy(() -> read(Files.write(file, bytes)))
          .isInstanceOf(Unreadable.class)
          .hasMessage("a.tgz is corrupt or cut short");
    }
  }

  @Test
  void unpackingStopsAtItsLimit() throws IOException {
    byte[] tar = new Zip().with("zeros.csv", new byte[2 * Limits.MEGABYTE]).tar(true);
    Path zip =
        new Zip().with("in.zip", new byte[2 * Limits.MEGABYTE]).writeTo(folder.resolve("a.zip"));

    try (ArchiveReader one = new ArchiveReader(Limits.MEGABYTE);
        ArchiveReader other = new ArchiveReader(Limits.MEGABYTE)) {
      assertThatThrownBy(
              () -> one.list(SubmittedFile.given(Files.write(folder.resolve("a.tgz"), tar))))
          .isInstanceOf(Unreadable.class)
          .hasMessageContaining("limit of 1 MB to unpack");
      SubmittedFile inner = other.list(SubmittedFile.given(zip)).get(0);
      assertThatThrownBy(() -> other.list(inner)).hasMessageContaining("limit of 1 MB to unpack");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {SOURCES + "Own.java", "Own.java", "inner.zip"})
  void aFaultOfTheMachineIsNotTheSubmissions(String path) {
    SubmittedFile denied =
        new SubmittedFile(
            path,
            new SubmittedFile.Packed(
                () -> {
                  throw new AccessDeniedException(path);
                }));
    HandIn handIn = HandIn.of(SubmittedFile.folder("a", List.of(denied)), "a");

    assertThatThrownBy(() -> handIn.read(Project.course()))
        .isInstanceOf(AccessDeniedException.class);
  }

  @Test
  void whatCannotBeReadSaysWhy() throws IOException {
    assertUnreadable(new Zip(), "holds no files");
    assertUnreadable(new Zip().with("essay.txt", "hello"), "holds no stage");
    assertUnreadable(
        project.zip("old/").with(Project.reference().zip("new/")),
        "2 projects, such as new/ and old/");
    assertUnreadable(new Zip().with("inner.zip", "junk"), "inner.zip is not a zip");

    byte[] whole = project.zip("").bytes();
    Path file = folder.resolve("b.zip");
    assertThatThrownBy(() -> read(Files.write(file, new byte[0])))
        .hasMessageContaining("empty file");
    assertThatThrownBy(() -> read(Files.write(file, Arrays.copyOf(whole, 5000))))
        .hasMessageContaining("corrupt");
    whole[200] ^= 1;
    assertThatThrownBy(() -> read(Files.write(file, whole))).isInstanceOf(Unreadable.class);
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 20, 93, 95, 98, 1234})
  void aZipPackedInAnUnusualWayIsUnreadable(int method) throws IOException {
    byte[] zip = new Zip().with(SOURCES + "Own.java", "class Own {}").bytes();
    int directory = new String(zip, ISO_8859_1).indexOf("PK\1\2");
    ByteBuffer.wrap(zip)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putShort(8, (short) method)
        .putShort(directory + 10, (short) method);

    assertThatThrownBy(() -> read(Files.write(folder.resolve("a.zip"), zip)))
        .hasMessageContaining("unusual way");
  }

  @Test
  void aSubmissionPastALimitIsRefused() throws IOException {
    Zip manySources = project.zip("");
    IntStream.range(0, Limits.SOURCES)
        .forEach(i -> manySources.with(SOURCES + "C" + i + ".java", ""));
    assertUnreadable(manySources, "limit of 500 source files");

    assertUnreadable(
        project.zip("").with(SOURCES + "Big.java", new byte[Limits.SOURCE_BYTES]), "limit of 4 MB");

    Zip nested = project.zip("");
    for (int depth = 0; depth <= Limits.NESTED_ARCHIVES; depth++) {
      nested = new Zip().with("inner.zip", nested.bytes());
    }
    assertUnreadable(nested, "more than 3 deep");
  }

  @Test
  void whatIsIgnoredCountsTowardsNoLimit() throws IOException {
    Zip manyFiles = project.zip("");
    IntStream.range(0, 21_000).forEach(i -> manyFiles.with(".git/" + i, ""));
    assertClean(manyFiles.writeTo(folder.resolve("a.zip")));
    assertClean(Files.write(folder.resolve("a.tgz"), manyFiles.tar(true)));

    Path root = project.writeTo(folder.resolve("big"));
    try (RandomAccessFile sparse = new RandomAccessFile(root.resolve("film.mp4").toFile(), "rw")) {
      sparse.setLength(2 * Limits.UNPACKED_BYTES);
    }
    assertClean(root);
  }

  @Test
  void linksAndEntriesThatLeadOutsideAreNeverFollowed() throws Exception {
    Path secret =
        Files.writeString(
            Files.createDirectory(folder.resolve("outside")).resolve("Secret.java"),
            "class Secret {}");
    Path root = project.writeTo(folder.resolve("linked"));
    Files.createSymbolicLink(root.resolve(SOURCES + "Secret.java"), secret);
    Files.createSymbolicLink(root.resolve(SOURCES + "folder"), secret.getParent());
    assertClean(root);
    assertThat(read(root).notes()).hasSize(2).allMatch(note -> note.startsWith("not followed"));

    assertClean(
        project
            .zip("")
            .with(SOURCES + "../../Up.java", "x")
            .with("/" + SOURCES + "Root.java", "x")
            .writeTo(folder.resolve("a.zip")));

    try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(folder.resolve("link.zip"))) {
      ZipArchiveEntry link = new ZipArchiveEntry(SOURCES + "Secret.java");
      link.setUnixMode(UnixStat.LINK_FLAG | 0777);
      out.putArchiveEntry(link);
      out.write(secret.toString().getBytes(UTF_8));
      out.closeArchiveEntry();
    }
    assertThatThrownBy(() -> read(folder.resolve("link.zip")))
        .hasMessageContaining("holds no stage");
  }
}
