package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ministream.grader.io.BadInput;
import org.apache.commons.io.function.IOFunction;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JournalTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({"Read.java, false", "Read.java, true", "New.java, false", "New.java, true"})
  void aFileThatIsSavedAfterItWasReadStopsTheWholeChange(String saved, boolean deletes)
      throws IOException {
    Files.writeString(root.resolve("Read.java"), "old");
    IOFunction<Journal, Path> work =
        journal -> {
          journal.note("Read.java");
          Path file = Files.writeString(root.resolve(saved), "mine");
          journal.write("Other.java", "the course's".getBytes(UTF_8));
          if (deletes) {
            journal.delete(saved);
          } else {
            journal.write(saved, "the course's".getBytes(UTF_8));
          }
          return file;
        };

    assertThatThrownBy(() -> Journal.change(root, work))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("nothing was changed", saved);

    assertThat(root.resolve(saved)).hasContent("mine");
    assertThat(root.resolve("Other.java")).doesNotExist();
    assertThat(root.resolve(".ministream/journal")).doesNotExist();
  }
}
