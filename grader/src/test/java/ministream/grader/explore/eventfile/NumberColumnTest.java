package ministream.grader.explore.eventfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberColumnTest {
  private final Trial trial = new Trial();

  private String last(char separator, String... cells) throws IOException {
    StringBuilder text = new StringBuilder("key,time,value\n".replace(',', separator));
    for (String cell : cells) {
      text.append("a,1,".replace(',', separator)).append('"').append(cell).append("\"\n");
    }
    return trial.read(text.toString()).get(cells.length - 1).substring("a@1=".length());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        ",|1.234|1.234",
        ";|1,234|1.234",
        ",|0,234|0.234",
        ";|1234.567|1234.567",
        ",|1,234,567|1234567",
        ";|1.234.567|1234567",
        ",|12,34,567.5|1234567.5",
        ";|1'234.5|1234.5",
        ",|+.5|0.5",
        ";|1,5E+03|1500",
        ",|１２.５|12.5",
        ",|12345678901234567890.123456789|12345678901234567890.123456789"
      })
  void aNumberIsReadExactly(char separator, String cell, String number) throws IOException {
    assertThat(last(separator, cell)).isEqualTo(number);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NaN",
        "Infinity",
        "12 kg",
        "(3.50)",
        "3.50-",
        "1,2,3",
        "1 2",
        "-",
        ".",
        "10²",
        "1e401",
        "1e-999999999",
        "0x10"
      })
  void whatIsNoNumberIsABadRow(String cell) {
    assertThatThrownBy(() -> last(',', cell))
        .hasMessageContaining("line 2, column \"value\": \"" + cell + '"');
  }

  @Test
  void aNumberWithTwoReadingsAsksForTheMarkAndIsNeverSkipped() throws IOException {
    trial.skipping = true;
    assertThatThrownBy(() -> last(',', "7", "1,234")).hasMessageContaining("give --decimal-mark");
    assertThatThrownBy(() -> last(';', "7", "1.234")).hasMessageContaining("give --decimal-mark");

    trial.mark = Optional.of(DecimalMark.POINT);
    assertThat(last(',', "1,234")).isEqualTo("1234");
    assertThat(last(';', "1.234")).isEqualTo("1.234");
  }

  @Test
  void anEarlierNumberSettlesTheMark() throws IOException {
    assertThat(last(',', "2.5", "1,234")).isEqualTo("1234");
    assertThat(last(';', "2,5", "1.234")).isEqualTo("1234");
    assertThatThrownBy(() -> last(';', "1,234", "2.5"))
        .hasMessageContaining("\"2.5\" does not fit the column's decimal comma");
  }
}
