package ministream.grader.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Writer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TerminalTest {
  private static int widthOfAPipe(Map<String, String> environment) {
    return new Terminal(Writer.nullWriter(), Writer.nullWriter(), "", environment).width();
  }

  @Test
  void aPipeHasNoWidthUnlessColumnsGivesOne() {
    assertThat(widthOfAPipe(Map.of("COLUMNS", "52"))).isEqualTo(52);
    assertThat(widthOfAPipe(Map.of())).isEqualTo(Integer.MAX_VALUE);
    assertThat(widthOfAPipe(Map.of("COLUMNS", "0"))).isEqualTo(Integer.MAX_VALUE);
    assertThat(widthOfAPipe(Map.of("COLUMNS", "wide"))).isEqualTo(Integer.MAX_VALUE);
  }

  @Test
  void linesBreakBetweenWordsAndKeepTheirIndent() {
    assertThat(Terminal.wrapped("one two three\n\n  a) four five six\n", 12))
        .isEqualTo("one two\nthree\n\n  a) four\n     five\n     six\n");
  }

  @Test
  void aWindowAListAndALongWordStayWhole() {
    assertThat(Terminal.wrapped("in [-10, -5) = [1, 2] see /a/very/long/path now", 10))
        .isEqualTo("in\n[-10, -5)\n= [1, 2]\nsee\n/a/very/long/path\nnow");
  }

  @Test
  void aLineThatFitsIsUnchanged() {
    assertThat(Terminal.wrapped("  a   b: ", 9)).isEqualTo("  a   b: ");
  }
}
