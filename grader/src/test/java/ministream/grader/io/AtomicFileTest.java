package ministream.grader.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aWriteThatFailsLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("grades.csv"), "old");

    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write(new byte[100_000]);
                      throw new IOException("No space left on device");
                    }))
        .hasMessageContaining("No space left on device");

    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("grades.csv");
  }

  @Test
  void ofTwoWhoMakeOneFolderTheFirstToFinishWins() throws IOException {
    Path made = folder.resolve("classes");

    boolean slowerWon =
        AtomicFile.createFolder(
            made,
            slower -> {
              Files.createFile(slower.resolve("slower"));
              assertThat(AtomicFile.createFolder(made, it -> Files.createFile(it.resolve("first"))))
                  .isTrue();
            });

    assertThat(slowerWon).isFalse();
    assertThat(made.toFile().list()).containsExactly("first");
    assertThat(folder.toFile().list()).containsExactly("classes");
  }
}
