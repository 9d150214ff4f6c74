package ministream.grader.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import ministream.grader.course.LearnersEdition;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A limit on the size of files stands in for a full disk, as any user can set one. */
@EnabledOnOs(OS.LINUX)
class MachineFaultIT {
  private static final String FULL_DISK = "ulimit -f 1;";

  @TempDir Path folder;

  @BeforeAll
  static void fillTheCache() {
    Project.course();
  }

  /** Runs a shell command, in which {@code de} runs the jar, and {@code $options} go to Java. */
  private Ran sh(String command) throws IOException, InterruptedException {
    String de =
        "de() { java -XX:TieredStopAtLevel=1 -XX:-UsePerfData $options -jar \"$0\" \"$@\"; };";
    return Ran.in(folder, "sh", "-c", de + command, LearnersEdition.ownJar());
  }

  private static void assertOneLine(Ran ran, String... parts) {
    assertThat(ran.exited(3).err()).hasLineCount(1).contains(parts);
  }

  @Test
  void correctWorkThatCannotBeCompiledToDiskGetsNoScore() throws Exception {
    Project.reference().writeTo(folder.resolve("ada"));

    assertThat(sh(FULL_DISK + "de grade ada --stages 1").exited(3).out())
        .contains("grader-error", "?/20", "no score: cannot compile into");
  }

  @Test
  void aFullOrMissingFolderIsNamedInOneLine() throws Exception {
    assertOneLine(sh(FULL_DISK + "de start 1 --dir work"), "cannot write in " + folder);
    assertThat(sh("options=-Djava.io.tmpdir=gone; de grade").exited(3).err())
        .endsWith("de: cannot write in gone: no such folder\n");
  }

  @Test
  void aJavaWithoutACompilerIsNamedInOneLine() throws Exception {
    assertOneLine(sh("options=--limit-modules=java.se,jdk.management; de grade"), "needs a JDK");
  }

  @Test
  void outputThatIsLostIsNoSuccess() throws Exception {
    assertOneLine(sh("de --help > /dev/full"), "standard output");
  }
}
