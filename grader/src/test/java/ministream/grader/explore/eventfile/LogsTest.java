package ministream.grader.explore.eventfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogsTest {
  private final Trial trial = new Trial();

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        #separator \\x09
        #fields\ttime\tagent\tkey\tvalue
        #types\ttime\tstring\tstring\tcount
        1\t"Mozilla 5\ta\t2
        3\t-\tb\t4
        #close\t2026-03-14
        """,
        """
        #Software: IIS\r
        #Fields: time agent key value \r
        1 "Mozilla 5" a 2\r
        #Remark: "restarted\r
        #Fields: time agent key value \r
        3 - b 4\r
        """,
        "#Version: 1.0\n#Fields: time agent key value\n1\tMozilla 5\ta\t2\n3\t-\tb\t4\n",
        "#Fields: time,key,value\n1,a,2\n3,b,4\n"
      })
  void aFieldsLineNamesTheColumns(String text) throws IOException {
    assertThat(trial.read(text)).containsExactly("a@1=2", "b@3=4");
    assertThat(trial.warnings).isEmpty();
  }

  @Test
  void aLogsDateAndTimeAreJoined() throws IOException {
    trial.time = "date+time";
    trial.value = Optional.empty();

    assertThat(trial.read("#Fields: date time key\n1970-01-01 00:00:05 a\n"))
        .containsExactly("a@5000=1");
  }

  @Test
  void aLogWhoseColumnsChangeStopsThere() {
    assertThatThrownBy(
            () -> trial.read("#Fields: time key value\n1 a 2\n#Fields: value key time\n4 b 3\n"))
        .hasMessageContaining("line 3: the log has other columns");
  }

  @Test
  void aMissingColumnIsNamedBesideTheLogsOwn() {
    assertThatThrownBy(() -> trial.read("#Date: a,b,c,d\n#fields\tts\tid\n1\ta\n"))
        .hasMessageEndingWith("its columns are \"ts\", \"id\"");
  }

  private static byte[] packed(String... parts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String part : parts) {
      try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
        gzip.write(part.getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  @Test
  void aPackedFileIsReadToTheEndOfItsLastPart() throws IOException {
    assertThat(trial.read(packed("key,time,value\né,1,2\n", "b,3,4\n")))
        .containsExactly("é@1=2", "b@3=4");
    assertThat(trial.read(packed("{\"key\":\"a\",\"time\":1,\"value\":2}")))
        .containsExactly("a@1=2");
  }

  @Test
  void aPackedFileThatIsCutShortIsRefusedWhereverItEnds() throws IOException {
    byte[] whole = packed("key,time,value\na,1,2\nb,3,4\n");
    for (int length = 4; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);

      assertThatThrownBy(() -> trial.read(cut)).hasMessageStartingWith("f cannot be read");
    }
  }
}
