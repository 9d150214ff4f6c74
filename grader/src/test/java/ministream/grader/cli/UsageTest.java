package ministream.grader.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.io.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          grad                     | Unmatched argument
          start                    | STAGE
          start 9                  | no stage "9"
          hint 4.1 --level 4       | --level must be 1, 2 or 3
          test --dir nowhere       | nowhere is not a workspace
          grade nowhere            | nowhere: no such file
          grade --class nowhere    | nowhere: no such file
          grade --jobs 0           | --jobs must be at least 1
          grade --timeout soon     | --timeout: 'soon' is not a duration
          grade --stages 05        | stubs
          grade --out pom.xml      | a file is there
          gradescope --out a.zip   | needs --stages
          replay nowhere           | nowhere: no such file
          """)
  void aMistakeIsNamedWithoutAStackTrace(String arguments, String cause) {
    Ran ran = Ran.de(Pattern.compile(" ").splitAsStream(arguments).toArray()).exited(2);

    assertThat(ran.err()).contains(cause).doesNotContain("\tat ");
    assertThat(ran.out()).isEmpty();
  }

  @Test
  void theVersionIsTheChangelogsNewestRelease() throws IOException {
    String heading =
        Files.readAllLines(Path.of("../CHANGELOG.md")).stream()
            .filter(line -> line.startsWith("## "))
            .findFirst()
            .orElseThrow();

    assertThat(Ran.de("--version").exited(0).out().strip())
        .isEqualToIgnoringCase("de, " + heading.substring(3));
  }

  @ParameterizedTest
  @CsvSource({"3.4, 04", "2.3, '03,04'"})
  void nothingIsGradedWithoutStagesIfAHandoutSuppliedOne(
      String lastSolved, String stages, @TempDir Path folder) throws IOException {
    for (String student : List.of("a", "b", "c", "d")) {
      Project.reference().solvedUpTo(lastSolved).zip("").writeTo(folder.resolve(student + ".zip"));
    }
    try (Stream<Path> zips = Files.list(folder).sorted()) {
      Ran ran =
          Ran.de(
              Stream.of(Stream.of("grade"), zips, Stream.of("--partial"))
                  .flatMap(words -> words)
                  .toArray());

      assertThat(ran.exited(2).err())
          .contains("a and 3 more", "grade " + folder + "/* --partial --stages " + stages);
      assertThat(ran.out()).isEmpty();
    }
  }

  @Test
  void colourIsOnlyForATerminalAndNeverWithNoColor() {
    assertThat(printed("out", Map.of())).startsWith("\033[31m");
    assertThat(printed("out", Map.of("NO_COLOR", "1"))).doesNotContain("\033");
    assertThat(printed("out", Map.of("OS", "Windows_NT"))).doesNotContain("\033");
    assertThat(printed("out", Map.of("OS", "Windows_NT", "WT_SESSION", "1"))).contains("\033");
    assertThat(printed("err", Map.of())).isEqualToIgnoringNewLines("a\\u001b[2J");
  }

  private static String printed(String terminals, Map<String, String> environment) {
    StringWriter out = new StringWriter();
    new Terminal(out, new StringWriter(), terminals, environment)
        .print("a\033[2J", Terminal.Colour.RED);
    return out.toString();
  }
}
