package ministream.grader.learn.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import ministream.grader.io.Terminal;
import ministream.tests.report.Comparison;
import org.junit.jupiter.api.Test;

class PageTest {
  private static final String PLACE = "stage/src/main/java/PaneStore.java:12 (paneFor)";
  private static final String TABLE =
      new Comparison(
              List.of("a@7 value 1", "watermark 12", "watermark end"),
              List.of(
                  List.of(), List.of("a [0,10) = [1]"), List.of("a [5,15) = [1, 2]"), List.of()),
              List.of(
                  List.of(),
                  List.of("a [0,10) = [1]"),
                  List.of("a [0,10) = [2]", "a [5,15) = [1, 2]"),
                  List.of()),
              "")
          .table("yours");

  private static Page page(int width) {
    return page("", Map.of("COLUMNS", String.valueOf(width)));
  }

  private static Page page(String terminals, Map<String, String> environment) {
    return new Page(new Terminal(Writer.nullWriter(), Writer.nullWriter(), terminals, environment));
  }

  @Test
  void aTableThatFitsIsUnchanged() {
    assertThat(page(120).add(TABLE).rows()).isEqualTo(TABLE.lines().toList());
  }

  @Test
  void aWideTableGetsALineForEachOutput() {
    assertThat(page(60).add(TABLE).rows())
        .containsExactly(
            "  #  input          expected           yours",
            "  0  a@7 value 1",
            "  1  watermark 12   a [0,10) = [1]     a [0,10) = [1]",
            "  2  watermark end  a [5,15) = [1, 2]  a [0,10) = [2]",
            "                                       ^ first difference",
            "                                       a [5,15) = [1, 2]");
  }

  @Test
  void inANarrowTerminalTheOutputsGoBelowTheirInput() {
    assertThat(page(40).add(TABLE).rows())
        .containsExactly(
            "  0  a@7 value 1",
            "  1  watermark 12",
            "     both      a [0,10) = [1]",
            "  2  watermark end",
            "     expected  a [5,15) = [1, 2]",
            "     yours     a [0,10) = [2]",
            "               ^ first difference",
            "               a [5,15) = [1, 2]");
  }

  @Test
  void noRowIsTooWideAndNoTextIsLost() {
    String frame = "    at WindowOperator.onWatermarkAdvanced(WindowOperator.java:88) and more";
    for (int width = 1; width <= 120; width++) {
      int most = width;
      assertThat(page(width).add(TABLE).add(frame).addPath("Open: ", PLACE).rows())
          .allMatch(row -> row.length() <= most);
      assertThat(String.join("", page(width).add(frame).rows())).isEqualToIgnoringWhitespace(frame);
    }
  }

  @Test
  void theCompilersCaretStaysBelowItsPlace() {
    String line = "    return first(one, two) + second(three, oops) + third(four, five, six);";
    List<String> rows = page(30).add(line + "\n" + " ".repeat(line.indexOf("oops")) + "^").rows();

    assertThat(rows).hasSize(2);
    assertThat(rows.get(1).indexOf('^')).isEqualTo(rows.get(0).indexOf("oops"));
  }

  @Test
  void aPathLosesItsMethodAndThenItsFolders() {
    assertThat(page(60).addPath("Open: ", PLACE).rows()).containsExactly("Open: " + PLACE);
    assertThat(page(45).addPath("Open: ", PLACE).rows())
        .containsExactly("Open: stage/src/main/java/PaneStore.java:12");
    assertThat(page(30).addPath("Open: ", PLACE).rows()).containsExactly("Open: PaneStore.java:12");
  }

  @Test
  void aPathIsALinkOnlyOnATerminalThatMakesNoBetterOne() {
    String link = "\033]8;;" + Path.of("my work/A.java").toAbsolutePath().toUri() + "\033\\";
    Map<String, String> vsCode = Map.of("COLUMNS", "80", "TERM_PROGRAM", "vscode");

    assertThat(page("out", Map.of("COLUMNS", "80")).addPath("", "my work/A.java:3").rows())
        .containsExactly(link + "my work/A.java:3\033]8;;\033\\");
    assertThat(page("out", vsCode).addPath("", "A.java:3").rows()).containsExactly("A.java:3");
    assertThat(page(80).addPath("", "A.java:3").rows()).containsExactly("A.java:3");
  }

  @Test
  void aLongCommandCanStillBePasted() {
    assertThat(page(30).addCommand("./de replay 4.3.jsonl --dir . --check --html 4.3.html").rows())
        .containsExactly(
            "./de replay 4.3.jsonl \\", "    --dir . --check \\", "    --html 4.3.html");
  }

  @Test
  void aLongFailureOpensAtItsFirstDifferenceAndScrolls() {
    List<String> rows = List.of("0", "1", "2", "3", "4 <- first difference", "5");
    Viewport viewport = new Viewport();

    assertThat(viewport.inSight(rows, 3, 80))
        .containsExactly("3", "4 <- first difference", "(3 above, 1 below: use the arrows)");
    viewport.scrollPages(-2);
    assertThat(viewport.inSight(rows, 3, 80))
        .containsExactly("0", "1", "(0 above, 4 below: use the arrows)");
    assertThat(viewport.inSight(rows, 6, 80)).isEqualTo(rows);
  }
}
