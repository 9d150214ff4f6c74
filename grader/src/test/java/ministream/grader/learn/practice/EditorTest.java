package ministream.grader.learn.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditorTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          vim                          | +12 A.java        | false
          emacsclient -t               | +12 A.java        | false
          /home/me/code/bin/nano       | +12 A.java        | false
          hx                           | A.java:12         | false
          code --wait                  | --goto A.java:12  | true
          "/opt/VS Code/code-insiders" | --goto A.java:12  | true
          idea64.exe                   | --line 12 A.java  | true
          subl -w                      | A.java:12         | true
          notepad                      | A.java            | true
          """)
  void eachEditorIsToldTheLineInItsOwnWay(String command, String arguments, boolean window) {
    Editor editor = new Editor(command);
    List<String> words = editor.opening(new Place(root.resolve("A.java"), 12), root).command();

    assertThat(words).endsWith(arguments.split(" ", -1));
    assertThat(editor.hasWindow()).isEqualTo(window);
  }

  @Test
  void visualComesFirstThenEditorAndThenThePath() throws IOException {
    String path = root.toString();
    assertThat(Editor.of(Map.of("PATH", path))).isEmpty();
    Files.createFile(root.resolve("nano"));

    assertThat(Editor.of(Map.of("PATH", path, "EDITOR", " "))).contains(new Editor("nano"));
    assertThat(Editor.of(Map.of("PATH", path, "EDITOR", "vi"))).contains(new Editor("vi"));
    assertThat(Editor.of(Map.of("VISUAL", "kak", "EDITOR", "vi"))).contains(new Editor("kak"));
  }
}
