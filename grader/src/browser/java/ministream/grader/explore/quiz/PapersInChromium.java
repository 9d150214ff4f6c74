package ministream.grader.explore.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Pattern;
import ministream.grader.fixtures.Chromium;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The quiz's papers as they are printed. */
class PapersInChromium {
  @RegisterExtension static final Chromium BROWSER = new Chromium();

  @Test
  void eachPaperIsPrintedOnOnePageOfItsOwn(@TempDir Path folder) throws IOException {
    Path page = folder.resolve("quiz.html");
    Ran.de("quiz", "--seed=1", "--variants=30", "--with=sessions", "--format=html", "--out", page)
        .exited(0);

    BROWSER.open(Chromium.Screen.LAPTOP, page);
    BROWSER.screenshot("quiz");
    BROWSER.assertFitsTheWidth();
    Object printed = BROWSER.driver().executeCdpCommand("Page.printToPDF", Map.of()).get("data");
    byte[] pdf = Base64.getDecoder().decode(printed.toString());
    Files.write(Path.of("target/screenshots/quiz.pdf"), pdf);

    assertThat(
            Pattern.compile("/Type /Page\\b")
                .matcher(new String(pdf, StandardCharsets.ISO_8859_1))
                .results())
        .hasSize(30);
  }
}
