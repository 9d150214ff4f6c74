package ministream.grader.explore.eventfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.commons.io.input.InfiniteCircularInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadFilesTest {
  private static final String HEADER = "key,time,value\n";
  private static final String JSON = "{\"key\":\"a\",\"time\":1,\"value\":1}\n";

  private final Trial trial = new Trial();

  static Stream<Arguments> badRows() {
    return Stream.of(
        arguments("a,1,n/a", "line 3, column \"value\": \"n/a\" is not a number"),
        arguments("a,,1", "line 3, column \"time\": is empty"),
        arguments(",1,1", "line 3, column \"key\": is empty"),
        arguments("a,1", "line 3, column \"value\": the row ends before it"),
        arguments("a,1,12,50", "line 3: column 4 is past the header's 3"),
        arguments("a,1,12,", "line 3: column 4 is past the header's 3"),
        arguments("\"a\"b,1,\"1\"", "line 3: text follows a closing quote"),
        arguments("a,9223372036854775807,1", "is too far from 1970"),
        arguments("k".repeat(1001) + ",1,1", "over the limit of 1000 characters for a key"),
        arguments(
            "{\"key\":\"a\",\"when\":1}",
            "line 2, column \"time\": there is no such field; the fields are \"key\", \"when\""),
        arguments(
            "{\"key\":\"a\",\"time\":1,\"value\":null}", "line 2, column \"value\": is empty"),
        arguments("{\"key\":{\"id\":1},\"time\":1}", "is an object; give one of \"key.id\""),
        arguments(
            "{\"key\":\"a\",\"time\":1,\"value\":1e99999999999}", "has an exponent over the limit"),
        arguments("{\"time\":1,\"time\":2}", "Duplicate field 'time'"),
        arguments("{\"time\":1}{\"time\":2}", "line 2: more follows the object"),
        arguments("{\"time\":1", "line 2: cannot be read as JSON at column 10"));
  }

  private static String around(String row) {
    return row.startsWith("{")
        ? JSON + row + "\n" + JSON
        : HEADER + "a,1,1\n" + row + "\n\"a\",1,1\n";
  }

  @ParameterizedTest
  @MethodSource("badRows")
  void aBadRowStopsTheRunWithItsPlaceAndCause(String row, String message) {
    assertThatThrownBy(() -> trial.read(around(row)))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(message, "--skip-bad-rows");
  }

  @ParameterizedTest
  @MethodSource("badRows")
  void aSkippedRowIsCountedAndTakesNoOtherWithIt(String row, String message) throws IOException {
    trial.skipping = true;

    assertThat(trial.read(around(row))).containsExactly("a@1=1", "a@1=1");
    assertThat(trial.skipped).isEqualTo(1);
    assertThat(trial.warnings).singleElement().asString().contains(message);
  }

  static Stream<Arguments> badFiles() {
    return Stream.of(
        arguments(" \n", "f is empty"),
        arguments(
            "A title\nkey;when;value\na;1;1\n",
            "f has no column \"time\"; its columns are \"key\", \"when\", \"value\""),
        arguments("key,time,value,time\n", "columns 2 and 4 are both called \"time\""),
        arguments(HEADER + "a,x,1\na,y,1\n", "all 2 were skipped"),
        arguments(HEADER + "\"a,1,1\nb,2,2\n", "line 2: a quote opens here, and is never closed"),
        arguments(HEADER + "\"a,1,1\nb,2,2\n\"c\",3,3\n", "line 2: a quote opens here"),
        arguments("[\n  {\"time\": 1}\n]\n", "is JSON, but not one object a line"),
        arguments("{\"a\":" + "[".repeat(100_000), "line 1: is over a limit"),
        arguments("PK\3\4 a workbook", "save it as CSV"),
        arguments("\177ELF\0\0\0", "f is not text"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("badFiles")
  void aFaultThatSkippingCannotMendIsRefused(String text, String message) {
    trial.skipping = true;

    assertThatThrownBy(() -> trial.read(text))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @Test
  void aLineOrAQuoteThatNeverEndsIsRefusedAtTheLimit() {
    assertThatThrownBy(() -> trial.events(endless(HEADER, "x")))
        .hasMessage("f, line 2: is longer than the limit of 1000000 characters");
    assertThatThrownBy(() -> trial.events(endless(HEADER + "\"", "a,1,1\n")))
        .hasMessageContaining("line 2: a quote opens here, and is never closed");
  }

  @Test
  void aFailingDiskIsNamed() {
    InputStream disk = new BrokenInputStream(() -> new IOException("I/O error"));

    assertThatThrownBy(() -> trial.events(disk))
        .isInstanceOf(BadInput.class)
        .hasMessage("f cannot be read: I/O error");
  }

  private static InputStream endless(String start, String repeated) {
    return new SequenceInputStream(
        new ByteArrayInputStream(start.getBytes(UTF_8)),
        new InfiniteCircularInputStream(repeated.getBytes(UTF_8)));
  }

  @Test
  void aRowThatIsCutShortIsPointedOut() throws IOException {
    assertThat(trial.read("key,time,value,note\na,1,12\nb,2,3\n")).hasSize(2);
    assertThat(trial.warnings)
        .singleElement()
        .asString()
        .startsWith("line 2 has 3 of the header's 4 cells");
  }

  @Test
  void aDamagedFileIsReadOrRefusedButNeverCrashes() throws IOException {
    SplittableRandom random = new SplittableRandom(6);
    byte[] damage = "\"\n\r,;.-e{}[]:T+Z 09\0é".getBytes(UTF_8);
    String[] files = {
      HEADER + "\"a\",2026-03-14T09:00:05.5+01:00,\"1,200.5\"\nb,20260314T090005Z,2e3\n",
      HEADER + "a,1.5e3,-1.5\n",
      JSON + JSON
    };
    int read = 0;
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
      byte[] bytes = files[round % files.length].getBytes(UTF_8);
      for (int hits = random.nextInt(1, 4); hits > 0; hits--) {
        bytes[random.nextInt(bytes.length)] = damage[random.nextInt(damage.length)];
      }
      trial.skipping = random.nextBoolean();
      try {
        read += trial.read(bytes).size();
      } catch (BadInput expected) {
        refused++;
      }
    }

    assertThat(read).isGreaterThan(300);
    assertThat(refused).isGreaterThan(300);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "time,key,value,note\n1,a,12,50,\n2,a,8,20,\n",
        "time,key,value,note,more\n1,a,-12,50,,\n",
        "time,key,value,note,\n1,a,12,50,,\n",
        "time,key,value,\n1,a,12,50,\n",
        "time,key,value,\n1,a,12,50\n",
        "key,price,time,value,note\na,12,50,1,7,\n"
      })
  void aCommaInANumberThatAnEmptyLastColumnHidesStopsTheRun(String text) {
    trial.skipping = true;

    assertThatThrownBy(() -> trial.read(text))
        .hasMessageContainingAll("line 2", "decimal or thousands");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "time,key,value,note\n1,a,1,cash\n2,a,2,\"\n3,a,4,\"\n",
        "time,value,key,note\n1,1,a,cash\n2,2,\"\n3,4,\"\n",
        "time,key,value,note\n10001,a,1,\n10002,a,2,\"wide\n10003,a,4,5\"\n",
        "time;key;note;value\n1;a;cash;1\n2;a;\";2\n3;a;\";4\n"
      })
  void dittoMarksThatJoinRowsStopTheRun(String text) {
    trial.skipping = true;

    assertThatThrownBy(() -> trial.read(text)).hasMessageContainingAll("line 3", "line 4", "ditto");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "time,key,value\n1,7,5,\n",
        "time,key,value,note\n1,a,5,cash,\n",
        "key,time,value,note\n7,1,5,cash,\n",
        "time,key,value,note\n1,a,5,\"failed\n  at f(a, b, c, d)\"\n",
        "time,key,value,note\n1,a,5,\"\n  at f(a, b, c, d)\"\n",
        "time,key,value,note\n1,a,5,\"got\n2, 3, 4, 5\"\n",
        "time,key,value,note\n1,a,5,\"two lines,\nof text\"\n"
      })
  void aSeparatorAtTheEndOrANoteOfTwoLinesIsReadWithoutAWarning(String text) throws IOException {
    assertThat(trial.read(text)).singleElement().asString().endsWith("@1=5");
    assertThat(trial.warnings).isEmpty();
  }
}
