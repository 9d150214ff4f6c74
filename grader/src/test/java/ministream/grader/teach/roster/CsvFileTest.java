package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvFileTest {
  private static CsvFile read(byte[] bytes) {
    return CsvFile.of("f", bytes, Headings::known);
  }

  @Test
  void aChangedCellLeavesTheOthersAsTheyWere() {
    List<String> cells = List.of("", "é", " a ", "#1", "\"b\"", "\"a,\"\"b\"\"\"", "\"x\r\ny\"");
    SplittableRandom random = new SplittableRandom(4);
    for (int round = 0; round < 200; round++) {
      StringBuilder text = new StringBuilder("\uFEFFID,Name,Score/ /");
      for (int row = 0; row < 4; row++) {
        text.append(cells.get(random.nextInt(7))).append(',').append(cells.get(random.nextInt(7)));
        text.append(row == 3 ? ",old/" : "/");
      }
      String saved = text.toString().replace("/", round % 2 == 0 ? "\n" : "\r\n");

      byte[] changed =
          read(saved.getBytes(UTF_8)).with(Map.of(5, Map.of(2, "7")), row -> true, column -> true);

      assertThat(new String(changed, UTF_8)).isEqualTo(saved.replace("old", "7"));
    }
  }

  @ParameterizedTest
  @CsvSource({"Shift_JIS,山田太郎", "windows-1251,Дмитрий", "windows-1252,Süß", "GBK,王芳"})
  void aFileComesBackInItsOwnEncoding(Charset charset, String name) {
    String text = "ID,Name,Score\n1," + name + ",";

    assertThat(
            read(text.getBytes(charset))
                .with(Map.of(1, Map.of(2, "7")), row -> true, column -> true))
        .isEqualTo((text + "7\n").getBytes(charset));
  }

  @Test
  void aQuoteThatIsNeverClosedIsNamed() {
    assertThatThrownBy(() -> read("ID;Name;Score\n1;Al;\n2;\"Bo;\n3;Cy;\n".getBytes(UTF_8)))
        .hasMessage("f, line 3: a quote opens here, and is never closed");
  }
}
