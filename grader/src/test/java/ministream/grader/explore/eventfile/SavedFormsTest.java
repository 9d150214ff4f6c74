package ministream.grader.explore.eventfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import ministream.grader.io.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedFormsTest {
  private static final String CLEAN = "key,time,value\nZürich,5,1.5\nb,7,-1200.25\n";
  private static final List<String> EVENTS = List.of("Zürich@5=1.5", "b@7=-1200.25");

  private final Trial trial = new Trial();

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLEAN,
        "key;time;value\nZürich;5;1,5\nb;7;-1.200,25\n",
        "sep=;\nkey;time;value\nZürich;5;1.5\nb;7;-1200.25\n",
        "key\ttime\tvalue\tnote\nZürich\t5\t1,5\t\n\"b\"\t7\t-1\u00a0200,25\ta, b; c\n",
        "key,time,value\r\nZürich,5,1.5\r\nb,7,-1200.25",
        "key,time,value\rZürich,5,1.5\rb,7,-1200.25\r",
        "\"key\",\"time\",\"value\"\n\"Zürich\",\"5\",\"1.5\"\n\"b\",\"7\",\"-1,200.25\"\n",
        "\n\nkey,time,value\n\n   \nZürich,5,1.5\n,,\nb,7,-1200.25\n,,\n\n",
        "Sales of 5\" screens, March\nExported,today,by,me\n\nkey,time,value\nZürich,5,1.5\nb,7,-1200.25\n",
        " KEY , Time,\"Value \"\n Zürich , 5, \"1.5\"\nb ,7 ,\u22121200.25\n",
        "\"a\nnote\",value,time,key\n\"x\n\ny\",15e-1,5.0,Zu\u0308rich\n,-1200.25,7,b\n",
        "key,time,value\nZürich,5,1.5,\nb,7,-1200.25,\n",
        "{\"key\":\"Zürich\",\"time\":5,\"value\":1.5}\r\n\n{\"Value\":\"-1200.25\",\"TIME\":\"7\",\"key\":\"b\"}"
      })
  void aFileGivesTheSameEventsHoweverItWasSaved(String text) throws IOException {
    assertThat(trial.read(text)).isEqualTo(EVENTS);
    assertThat(trial.warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-16LE,false",
    "UTF-16BE,false",
    "windows-1252,false"
  })
  void theEncodingIsRecognised(Charset charset, boolean byteOrderMark) throws IOException {
    assertThat(trial.read(((byteOrderMark ? "\uFEFF" : "") + CLEAN).getBytes(charset)))
        .isEqualTo(EVENTS);
  }

  @Test
  void windows1252IsRecognisedFarIntoAFileAndNamedOnce() throws IOException {
    String text = "key,time,value\n" + "a,1,1\n".repeat(9000) + "€,2,2\né,3,3\n";

    assertThat(trial.read(text.getBytes(Charset.forName("windows-1252"))))
        .endsWith("€@2=2", "é@3=3");
    assertThat(trial.warnings).singleElement().asString().contains("is read as windows-1252");
  }

  @Test
  void utf8IsReadHoweverLateItsFirstAccentComesAndWhereverABufferEnds() throws IOException {
    String row = "a,1,1," + "x".repeat(1017) + "\n";
    for (int shift = 0; shift < 4; shift++) {
      String late = "key,time,value,note\n" + row.repeat(1023) + "a,1,1," + "x".repeat(shift);

      assertThat(trial.read(late + "😀".repeat(300) + "\nNº,2,2,\n")).endsWith("Nº@2=2");
    }
    assertThat(trial.read("key,time,value,note\n" + row.repeat(1100) + "é,2,2,")).endsWith("é@2=2");
    assertThat(trial.warnings).isEmpty();
  }

  @Test
  void twoKeysNeverBecomeOneWhateverTheirBytes() throws IOException {
    String plainStart = ("a,1,1" + " ".repeat(1000) + "\n").repeat(1100);
    for (String start : List.of("", plainStart)) {
      for (int first = 0x80; first < 0xff; first += start.isEmpty() ? 1 : 60) {
        String rows =
            "%sh,1,1\n%sh,2,1\n".formatted((char) first, (char) (first == 0x8d ? 0x8f : first + 1));
        try {
          assertThat(trial.read(("key,time,value\n" + start + rows).getBytes(ISO_8859_1)))
              .map(event -> event.substring(0, event.indexOf('@')))
              .filteredOn(key -> !key.equals("a"))
              .hasSize(2)
              .doesNotHaveDuplicates();
        } catch (BadInput stopped) {
          assertThat(stopped).hasMessageContaining("save the file as UTF-8");
        }
      }
    }
  }

  @Test
  void aFileInTwoEncodingsIsRefused() {
    byte[] joined = "key,time,value\nZÃ¼rich,1,1\nZürich,2,2\n".getBytes(ISO_8859_1);

    assertThatThrownBy(() -> trial.read(joined)).hasMessageContaining("line 2: is in UTF-8, but");
  }

  @Test
  void linesAreCountedAsAnEditorCountsThem() throws IOException {
    String text = "Title\r\n\r\nkey,time,value\r\n\"a\r\nb\",1,1\r\n\r\nc,2,2\r\n";

    assertThat(trial.events(text)).extracting(FileEvent::line).containsExactly(4L, 7L);
  }

  @Test
  void aNameWithDotsReachesIntoJsonObjects() throws IOException {
    trial.key = Optional.of("user.id");

    assertThat(
            trial.read(
                "{\"user\":{\"ID\":7},\"time\":1,\"value\":1.234}\n{\"user.id\":true,\"time\":2,\"value\":2}"))
        .containsExactly("7@1=1.234", "true@2=2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Date+Time", "date,time", "date + time"})
  void aDateAndATimeInTwoColumnsAreJoined(String columns) throws IOException {
    trial.time = columns;
    List<String> events = List.of("a@86405250=1");

    assertThat(trial.read("Log\ntime,key,date,value\n00:00:05.25,a,1970-01-02,1\n"))
        .isEqualTo(events);
    assertThat(
            trial.read(
                "{\"key\":\"a\",\"date\":\"1970-01-02\",\"time\":\"0:00:05,25\",\"value\":1}"))
        .isEqualTo(events);
    assertThatThrownBy(() -> trial.read("key,date,time,value\na,1970-01-02,,1\n"))
        .hasMessageContaining("is empty");
    trial.format = Optional.of("dd/MM/yyyy HHmmssSS");
    assertThat(trial.read("key,date,time,value\na,02/01/1970,00000525,1\n")).isEqualTo(events);
  }

  @Test
  void aColumnWhoseOwnNameHasAPlusIsNotSplit() throws IOException {
    trial.time = "UTC+1";

    assertThat(trial.read("key,UTC,1,UTC+1,value\na,2,3,4,5\n")).containsExactly("a@4=5");
    assertThat(trial.read("{\"key\":\"a\",\"UTC+1\":4,\"value\":5}")).containsExactly("a@4=5");
  }

  @Test
  void aTimeOfDayAloneSaysHowToJoinItsDate() {
    assertThatThrownBy(() -> trial.read("key,time,value\na,09:00:05,1\n"))
        .hasMessageContaining("--time date+time");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "46095.375 46095.5|1",
        "46095,375|1",
        "46095 46096|1",
        "46100 46100.25|1",
        "40000 50000 60000|0",
        "5 46095.375|0",
        "1773478805000|0"
      })
  void aSpreadsheetsDayNumbersAreNamedOnce(String times, int warnings) throws IOException {
    trial.read("key;value;time\na;1;" + times.replace(" ", "\na;1;"));

    assertThat(trial.warnings)
        .hasSize(warnings)
        .allMatch(text -> text.contains("day number (2026-03-"));
  }

  @Test
  void withoutAKeyOrAValueAllEventsShareOneKeyAndCountOne() throws IOException {
    trial.key = Optional.empty();
    trial.value = Optional.empty();

    assertThat(trial.read("time\n5\n7\n")).containsExactly("all@5=1", "all@7=1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"NORTH", "north.", "ｎｏｒｔｈ", "north\u00a0", "north\0"})
  void keysThatLookAlikeStayApartWithAWarning(String twin) throws IOException {
    assertThat(trial.read("key,time,value\nnorth,1,1\n" + twin + ",2,1\n"))
        .containsExactly("north@1=1", twin + "@2=1");
    assertThat(trial.warnings).singleElement().asString().contains("look alike");
  }

  @Test
  void anExactNameBeatsOneInAnotherCase() throws IOException {
    assertThat(trial.read("KEY,key,time,value\nx,y,1,1\n")).containsExactly("y@1=1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "key,time,value\na,1,2\n",
        "key,time,value\r\"a\",1,\"2\"\r",
        "{\"key\":\"a\",\"time\":1,\"value\":2}\n"
      })
  void anEventIsDeliveredWithoutWaitingForMoreInput(String text) throws IOException {
    InputStream quietPipe =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("this read would wait for the next row");
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            return read();
          }
        };

    EventFile file =
        trial.open(
            new SequenceInputStream(new ByteArrayInputStream(text.getBytes(UTF_8)), quietPipe));

    assertThat(file.next()).map(FileEvent::key).contains("a");
  }
}
