package ministream.grader.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormulasTest {
  private static String row(char separator, String... cells) {
    StringWriter out = new StringWriter();
    Csv.printer(separator)
        .bufferSize(0)
        .build(out)
        .writeRecord(Stream.of(cells).map(Formulas::asText).toList());
    return out.toString();
  }

  @Test
  void aFormulaBecomesText() {
    assertThat(row(',', "=1+1", "@SUM(A1)", "+A1", "-2+3", " =A1"))
        .isEqualTo("'=1+1,'@SUM(A1),'+A1,'-2+3,' =A1\n");
  }

  @Test
  void aNegativeNumberStaysANumber() {
    assertThat(row(';', "-3", "-3.5", "-1.200,25", "-1e-3")).isEqualTo("-3;-3.5;-1.200,25;-1e-3\n");
  }

  @Test
  void aCellCannotBreakOutOfItsColumn() {
    assertThat(row(',', "#a", "a,b", "a;=1", "5\"", "a\nb"))
        .isEqualTo("#a,\"a,b\",\"a;'=1\",\"5\"\"\",\"a\nb\"\n");
  }
}
