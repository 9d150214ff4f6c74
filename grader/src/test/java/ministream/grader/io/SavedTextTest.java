package ministream.grader.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedTextTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8,true,Inés Pérez",
    "UTF-16LE,true,Inés Pérez",
    "UTF-16BE,true,Inés Pérez",
    "windows-1252,false,Inés Pérez",
    "windows-1252,false,5 €",
    "Shift_JIS,false,これは東京と大阪の売り上げです",
    "windows-1251,false,это продажи за март в москве"
  })
  void theTextIsTheSameHoweverItWasSaved(Charset charset, boolean mark, String word) {
    String text = (mark ? "\uFEFF" : "") + "name\r\n" + word + "\r";

    assertThat(SavedText.decode(text.getBytes(charset))).isEqualTo("name\n" + word + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"é", "§", "Nº", "¡", "Ơ", "😀", "~{a~}", "\033$B"})
  void utf8IsNeverMisreadHoweverLateItsOnlyAccentComes(String word) {
    String text = "the quick brown fox\n".repeat(50_000) + word;

    assertThat(SavedText.decode(text.getBytes(UTF_8))).isEqualTo(text);
  }

  @Test
  void bytesInAnEncodingThatJavaLacksStillGiveAText() {
    assertThat(SavedText.decode(new byte[] {-2, -1, 0, 0, 'a'})).endsWith("a");
  }

  @Test
  void anEmptyFileIsAnEmptyText() {
    assertThat(SavedText.decode(new byte[0])).isEmpty();
  }
}
