package ministream.grader.io;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredFormatTest {
  @ParameterizedTest
  @ValueSource(strings = {"0", "-1", "\"one\"", "null"})
  void aFormatThatNoReleaseWroteIsDamage(String format, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("state.json"), "{\"format\": " + format + "}");

    assertThatThrownBy(() -> JsonTree.readStored(file, "Restore it.", json -> json))
        .isInstanceOf(BadInput.class)
        .hasMessage(file + " is damaged. Restore it.");
  }
}
