package ministream.grader.explore.eventfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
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
    assertThat(trial.warnings).singleElement().asString().startsWith("line 9002 is not UTF-8");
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
