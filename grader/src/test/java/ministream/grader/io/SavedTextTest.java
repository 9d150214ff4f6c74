package ministream.grader.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedTextTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8,true",
    "UTF-8,false",
    "UTF-16LE,true",
    "UTF-16LE,false",
    "UTF-16BE,true",
    "UTF-16BE,false",
    "windows-1252,false"
  })
  void theTextAndItsFormAreRecognisedHoweverShortOrLong(Charset charset, boolean mark) {
    for (String text : List.of("é", "d,döe\r\n", "Größe", "£5", "a\n".repeat(50_000) + "€")) {
      assertThat(SavedText.of(((mark ? "\uFEFF" : "") + text).getBytes(charset)))
          .isEqualTo(new SavedText(text, charset, mark));
    }
  }
}
