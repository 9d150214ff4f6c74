package ministream.grader.teach.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.Zip;
import ministream.grader.io.JsonTree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the autograder in a copy of Gradescope's folders. */
class AutograderIT {
  /** It runs beside the student's code. Only root can have it run as another user. */
  private static final String PRIVATE_TEST =
      """
      import static org.junit.jupiter.api.Assertions.*;
      import java.nio.file.*;
      import org.junit.jupiter.api.*;

      class ReachTest {
        @Test @Tag("1.1") void theAutogradersFilesAreOutOfReach() {
          Path root = Path.of("%s");
          boolean reachable = %s && Files.exists(root);
          assertEquals(reachable, Files.isReadable(root.resolve("source/de.jar")));
          assertEquals(reachable, Files.isReadable(root.resolve("source/private-tests/ReachTest.java")));
          assertEquals(reachable, Files.isReadable(root.resolve("cache")));
          assertEquals(reachable, Files.isWritable(root.resolve("results/results.json")));
        }
      }
      """;

  @TempDir Path folder;

  private Path unpack(Path zip) throws IOException {
    Path root = folder.resolve("autograder");
    Zip.unpack(zip, root.resolve("source"));
    Files.copy(
        root.resolve("source/run_autograder"),
        root.resolve("run_autograder"),
        StandardCopyOption.COPY_ATTRIBUTES);
    return root;
  }

  /** The private test in docs/scores.md, which {@code --tests} must accept as it is printed. */
  private static String sampleInTheManual() throws IOException {
    return Stream.of(Files.readString(Path.of("../docs/scores.md")).split("```\\w*"))
        .filter(block -> block.contains("class OffsetTest"))
        .findFirst()
        .orElseThrow();
  }

  private static JsonNode run(Path root) throws IOException, InterruptedException {
    Ran.in(root, "env", "_JAVA_OPTIONS=-XX:+UseG1GC -Xms1g", "./run_autograder").exited(0);
    return JsonTree.read(root.resolve("results/results.json"));
  }

  @Test
  void itGradesWithTheOptionsAndKeepsWhatIsPrivate() throws Exception {
    assertThat(folder.toFile().setExecutable(true, false)).isTrue();
    boolean sameUser = !System.getProperty("user.name").equals("root");
    Path tests = Files.createDirectory(folder.resolve("tests"));
    Files.writeString(
        tests.resolve("ReachTest.java"),
        PRIVATE_TEST.formatted(folder.resolve("autograder"), sameUser));
    Files.writeString(tests.resolve("OffsetTest.java"), sampleInTheManual());
    Path zip = folder.resolve("autograder.zip");
    Path options =
        Files.writeString(
            folder.resolve("options"),
            """
            --tests '%s' --stages 01,03 --seed=-90125 --partial --points 1.1=30 --timeout 3m
            --rounds 100 --class a.zip --roster r.csv --column 'Stage 1' --jobs 2 --out results late/
            """
                .formatted(tests));
    Ran made = Ran.de("gradescope", "--out", zip, "@" + options, "--visibility", "after_due_date");
    assertThat(made.exited(0).err()).contains("--class, --roster, --column, --jobs, late/");
    assertThat(made.out()).contains("70 points", "more than 13 minutes");
    Path root = unpack(zip);
    Project.reference()
        .without(4)
        .write("2.1", "StableHash", "return 0;")
        .replace(
            "EventTimeClock",
            "time <= watermark",
            "(time <= watermark || time == -2 || time == -3)")
        .writeTo(root.resolve("submission/ministream"));

    JsonNode results = run(root);

    assertThat(root.resolve("source/setup.sh")).isExecutable();
    JsonNode shown = results.get("tests");
    assertThat(shown.findValuesAsText("number"))
        .containsExactly("1.1", "1.2", "1.3", "1.4", "3.1", "3.2", "3.3", "3.4");
    assertThat(shown.get(0).get("score").asInt()).isEqualTo(30);
    assertThat(shown.get(4).get("output").asText()).contains("shrunk from", "has: ", "lacks: ");
    assertThat(shown.get(4).get("score").asInt()).isBetween(1, 4);
    assertThat(results.get("score").asInt()).isEqualTo(65 + shown.get(4).get("score").asInt());
    assertThat(results.findValuesAsText("visibility")).containsOnly("after_due_date");
    assertThat(results.get("output").asText()).doesNotContain("/70", "failed");
    assertThat(results.toString()).doesNotContain("90125");
  }

  @Test
  void aRunThatFailsLeavesAResultWithoutAScore() throws Exception {
    Ran.de("gradescope", "--stages=04", "--out", folder.resolve("autograder.zip")).exited(0);
    Path root = unpack(folder.resolve("autograder.zip"));
    Files.writeString(root.resolve("source/de.jar"), "cut short");

    JsonNode results = run(root);

    assertThat(results.get("output").asText()).contains("The autograder failed");
    assertThat(results.findValues("score")).isEmpty();
    assertThat(results.at("/tests/0/status").asText()).isEqualTo("failed");
  }
}
