package playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import playground.stage1.BigOrders;
import playground.stage1.LiveOrders;
import playground.stage1.StepByStep;
import playground.stage2.RegionTotals;
import playground.stage3.OrderWatermarks;

/** The lessons of stages 1 to 3 show what their programs print on the reference. */
class LessonProgramsTest {
  private static List<String> printedBy(Consumer<String[]> main, String... arguments) {
    PrintStream out = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      main.accept(arguments);
    } finally {
      System.setOut(out);
    }
    return printed.toString(UTF_8).lines().toList();
  }

  private static void assertShown(String stage, List<String> lines) {
    assertThat(Path.of("..", stage, "README.md"))
        .content(UTF_8)
        .contains("```text\n" + String.join("\n", lines) + "\n```");
  }

  @Test
  void stageOneShowsWhatItsProgramsPrint() {
    assertShown("stage-01-sources", printedBy(BigOrders::main));
    assertShown("stage-01-sources", printedBy(StepByStep::main));
  }

  @Test
  void typedOrdersAreReportedUntilAnEmptyLine() {
    InputStream in = System.in;
    System.setIn(
        new ByteArrayInputStream("north 75\nwest 5\nlots\n east  50\n\nwest 99\n".getBytes(UTF_8)));
    try {
      assertThat(printedBy(LiveOrders::main))
          .hasSize(4)
          .endsWith(
              "big order: 75 from north",
              "That is not a region and a whole amount, such as: north 75",
              "big order: 50 from east");
    } finally {
      System.setIn(in);
    }
  }

  @Test
  void stageTwoShowsTheTotalsOfAnyNumberOfWorkers() {
    assertShown("stage-02-keyby", printedBy(RegionTotals::main));
    assertShown("stage-02-keyby", printedBy(RegionTotals::main, "4"));
  }

  @Test
  void stageThreeShowsTheWatermarksOfBothDelays() {
    assertShown("stage-03-watermarks", printedBy(OrderWatermarks::main));
    assertShown("stage-03-watermarks", printedBy(OrderWatermarks::main, "5"));
  }
}
