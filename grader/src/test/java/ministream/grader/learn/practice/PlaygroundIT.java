package ministream.grader.learn.practice;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A learner's own programs. */
class PlaygroundIT {
  @TempDir Path root;

  private Path program(String name) {
    return root.resolve("playground/src/main/java/playground/" + name + ".java");
  }

  @Test
  void aProgramRunsOnTheLearnersEngineBesideABrokenOne() throws Exception {
    Ran.de("start", "4", "--dir", root).exited(0);
    Project.reference()
        .write("4.1", "TumblingWindows", "return List.of(new Window(7, 8));")
        .writeTo(root);
    Files.writeString(program("Broken"), "class Broken { void main() { oops } }");
    Files.writeString(
        program("Mine"),
        """
        package playground;
        class Mine {
          public static void main(String[] words) throws Exception {
            Thread.sleep(0);
            System.out.println(words[0] + ministream.window.TumblingWindows.of(10).assign(3));
            throw new IllegalStateException("my own");
          }
        }
        """,
        UTF_16);

    Ran mine = Ran.in(root, "./de", "play", "mine", "two words").exited(1);
    assertThat(mine.out()).isEqualToIgnoringNewLines("two words[[7,8)]");
    assertThat(mine.err())
        .startsWith("Exception in thread \"main\" java.lang.IllegalStateException: my own")
        .contains("(Mine.java:6)");
    assertThat(Ran.de("play", "Hello", "--dir", root).exited(0).out()).isEmpty();
    assertThat(Ran.de("play", "Broken", "--dir", root).exited(1).err())
        .startsWith("playground/src/main/java/playground/Broken.java:1: ");
    assertThat(Ran.de("play", "Click", "--dir", root).exited(2).err())
        .contains("it has Broken, Hello, Mine, BigOrders", "Capstone, ScaleCheck");
  }

  @Test
  void theCoursesProgramsComeWithTheirStageAndEditsStay() throws Exception {
    Ran.de("start", "1", "--dir", root).exited(0);
    assertThat(Ran.de("play", "--dir", root).exited(0).out().lines())
        .containsExactly("Hello", "BigOrders", "LiveOrders", "StepByStep");
    Project.reference().solvedUpTo("1.2").without(2).without(3).without(4).writeTo(root);
    Ran waiting = Ran.in(root, "./de", "play", "Hello").exited(1);
    assertThat(waiting.out())
        .startsWith("Hello waits for exercise 1.3, sink and branch")
        .contains("SinkOperator.java:");
    assertThat(waiting.err()).isEmpty();
    Files.writeString(program("Hello"), "mine");
    Files.writeString(root.resolve("playground/pom.xml"), "mine too");

    Ran.de("start", "4", "--dir", root).exited(0);
    Files.delete(program("stage4/ScaleCheck"));
    Ran.de("update", "--dir", root).exited(0);

    assertThat(program("Hello")).hasContent("mine");
    assertThat(root.resolve("playground/pom.xml")).hasContent("mine too");
    assertThat(program("stage4/Capstone")).exists();
    assertThat(program("stage4/ScaleCheck")).doesNotExist();
    assertThat(root.resolve("playground/from-here-to-flink.md"))
        .content()
        .contains("On Flink")
        .doesNotContain("](", "-Pflink", "<!--");
    assertEveryLinkLeadsToAFile();
  }

  private void assertEveryLinkLeadsToAFile() throws IOException {
    List<Path> targets = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path page : files.filter(file -> file.toString().endsWith(".md")).toList()) {
        Pattern.compile("]\\((?!http|#)([^)#\\s]+)")
            .matcher(Files.readString(page))
            .results()
            .forEach(link -> targets.add(page.resolveSibling(link.group(1)).normalize()));
      }
    }

    assertThat(targets)
        .contains(root.resolve("docs/engine.md"))
        .allSatisfy(target -> assertThat(target).exists());
    assertThat(root.resolve("docs/sample/orders.csv")).exists();
  }
}
