package ministream.grader.explore.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CsvLineTest {
  @Test
  void aFormulaBecomesText() {
    assertThat(CsvLine.of(List.of("=1+1", "@SUM(A1)", "+A1", "-2+3", " =A1"), ','))
        .isEqualTo("'=1+1,'@SUM(A1),'+A1,'-2+3,' =A1\n");
  }

  @Test
  void aNegativeNumberStaysANumber() {
    assertThat(CsvLine.of(List.of("-3", "-3.5", "-1.200,25", "-1e-3"), ';'))
        .isEqualTo("-3;-3.5;-1.200,25;-1e-3\n");
  }

  @Test
  void aCellCannotBreakOutOfItsColumn() {
    assertThat(CsvLine.of(List.of("a,b", "a;=1", "5\"", "a\nb"), ','))
        .isEqualTo("\"a,b\",\"a;'=1\",\"5\"\"\",\"a\nb\"\n");
  }
}
