package ministream.grader.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aFilesWordsTakeItsPlace(String charset) throws IOException {
    String text =
        """
        \uFEFF# week 4, don't share\r
        --seed 7  # private\r

        --column="Stage #4" --tests 'my tests' C:\\O'Neil\\O'Ek\r
        """;
    Path file = Files.writeString(folder.resolve("options"), text, Charset.forName(charset));

    assertThat(OptionFiles.expanded("grade", "a", "@" + file, "b"))
        .containsExactly(
            "grade",
            "a",
            "--seed",
            "7",
            "--column=Stage #4",
            "--tests",
            "my tests",
            "C:\\O'Neil\\O'Ek",
            "b");
    assertThat(OptionFiles.expanded("run", "@" + file)).containsExactly("run", "@" + file);
    assertThat(OptionFiles.expanded("grade", "--out", "@" + file)).endsWith("@" + file);
  }

  @Test
  void aMissingFileIsNamed() {
    assertThat(Ran.de("grade", "@nowhere").exited(2).err()).contains("@nowhere: no such file");
  }
}
