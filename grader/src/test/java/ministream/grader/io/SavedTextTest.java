package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedTextTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,false",
    "UTF-16LE,true",
    "UTF-16BE,false",
    "UTF-16BE,true",
    "windows-1252,false"
  })
  void theTextIsTheSameHoweverItWasSavedAndHoweverFewAccentsItHas(Charset charset, boolean mark) {
    for (String word : "Größe,Müller,João,Añón,Þór,süß,créé,€5,§3,Zürich,Al".split(",", -1)) {
      for (String start : List.of("k\n", "1,2\n".repeat(9), "was a day late\n".repeat(900))) {
        String text = start + word + "\n";
        String saved = (mark ? "\uFEFF" : "") + text.replace("\n", "\r\n");

        assertThat(SavedText.decode(saved.getBytes(charset))).isEqualTo(text);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"é", "§", "Nº", "¡", "Ơ", "😀", "~{a~}", "\033$B"})
  void utf8IsNeverMisreadHoweverLateItsOnlyAccentComes(String word) {
    String text = "the quick brown fox\n".repeat(50_000) + word;

    assertThat(SavedText.decode(text.getBytes(UTF_8))).isEqualTo(text);
  }

  @Test
  void anEmptyFileIsAnEmptyText() {
    assertThat(SavedText.decode(new byte[0])).isEmpty();
  }
}
