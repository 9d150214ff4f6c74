package ministream.grader.learn.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import ministream.grader.cli.De;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.SecondSolution;
import ministream.grader.io.Terminal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The loop as a learner meets it: through a workspace's own launcher, and through Maven. */
class LearnersLoopIT {
  @TempDir Path folder;
  private Path root;

  @BeforeEach
  void startStageFour() {
    root = folder.resolve("it's my w\u00f6rk");
    Ran.de("start", "FLK-BYO/04", "--dir", root).exited(0);
  }

  private static Project withAnExpiredWindowReopened() {
    return SecondSolution.project()
        .replace(
            "WindowOperator",
            "each -> !clock.hasExpired(each)",
            "each -> !windows.stream().allMatch(clock::hasExpired)")
        .replace(
            "WindowOperator",
            "return !live.isEmpty();",
            "System.out.println(value + \" joins \" + live); return !live.isEmpty();");
  }

  private Ran maven(String stage, String... options) throws Exception {
    List<Object> command =
        new ArrayList<>(List.of("env", "JAVA_TOOL_OPTIONS=-XX:+UseParallelGC -Xms300m"));
    command.addAll(List.of(Path.of(System.getProperty("maven.home"), "bin", "mvn"), "-B", "-o"));
    command.add("-Dmaven.repo.local=" + System.getProperty("maven.repo.local"));
    command.addAll(List.of("-pl", stage, "test"));
    command.addAll(List.of(options));
    return Ran.in(root, command.toArray());
  }

  private void assertTheReplayLineWorks(String output) throws Exception {
    String line =
        output.lines().filter(each -> each.startsWith("  Replay: ")).findFirst().orElseThrow();

    Ran replay = Ran.in(root, "sh", "-c", line.substring("  Replay: ".length())).exited(1);

    assertThat(line).hasSizeLessThanOrEqualTo(80);
    assertThat(replay.out()).contains("<- first difference").doesNotContain("{");
    assertThat(root.resolve("target/4.3.html")).exists();
  }

  @Test
  void anUntouchedExerciseReadsNotStartedFromAnyFolder() throws Exception {
    Ran ran = Ran.in(root.resolve("stage-04-windows/src"), "../../de", "test").exited(1);

    assertThat(ran.out())
        .containsPattern("3.4 +passed")
        .containsPattern(
            "4.1 +not started +tumbling windows +main/java/ministream/window/TumblingWindows.java:\\d+")
        .contains("Next: write exercise 4.1")
        .doesNotContain("Exception", "4.5", "\033");
    assertThat(Ran.de("status", "--dir", root).exited(0).out())
        .contains("0 of 4 exercises, 0/40 points");
  }

  @Test
  void onlyTheFirstFailureIsShownWithWhatWasPrintedAndAReplay() throws Exception {
    withAnExpiredWindowReopened().writeTo(root);

    String output = Ran.in(root, "./de", "test").exited(1).out();

    assertThat(output)
        .containsPattern("4.4 +failed")
        .containsOnlyOnce("<- first difference")
        .containsOnlyOnce("2 joins [[0,10), [5,15)]")
        .contains("hint 4.3");
    assertTheReplayLineWorks(output);
    assertThat(Ran.de("hint", "--level", 3, "--dir", root).exited(0).out())
        .startsWith("4.3 panes, firing and expiry, hint 3 of 3");
  }

  private String hint(Object... words) {
    List<Object> command = new ArrayList<>(List.of("hint", "--dir", root));
    command.addAll(List.of(words));
    return Ran.de(command.toArray()).exited(0).out();
  }

  @Test
  void eachHintIsTheNextAndANearlyFinishedExerciseGetsOneOnItsRule() throws IOException {
    assertThat(hint()).startsWith("4.1 tumbling windows, hint 1 of 3");
    assertThat(hint("4.1")).contains("hint 2 of 3");
    assertThat(hint("4.2")).contains("hint 1 of 3");
    assertThat(hint()).contains("hint 3 of 3").doesNotContain("More:");
    assertThat(hint()).contains("hint 3 of 3");
    assertThat(hint("--level", 1)).contains("hint 1 of 3");
    Files.writeString(root.resolve(".ministream/hints/v1/4.1"), "\u00e9 damaged ");
    assertThat(hint()).contains("hint 1 of 3");

    Project.reference()
        .withoutTracks()
        .write(
            "4.1",
            "TumblingWindows",
            "long start = timestamp - timestamp % size; return List.of(new Window(start, start + size));")
        .writeTo(root);
    assertThat(hint()).contains("the rule that fails", "also below zero", "negative remainder");
    assertThat(hint()).contains("hint 2 of 3");
  }

  @Test
  void whatIsPrintedFitsANarrowTerminal() throws IOException {
    withAnExpiredWindowReopened().writeTo(root);

    for (String command : List.of("test", "status", "hint", "solution 4.3 --reveal")) {
      StringWriter out = new StringWriter();
      List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
      words.addAll(List.of("--dir", root.toString()));
      De.run(new Terminal(out, out, "", Map.of("COLUMNS", "50")), words.toArray(String[]::new));

      assertThat(out.toString().lines().filter(line -> !line.contains("it'\\''s my")))
          .as("%s, but for the commands that name the workspace", command)
          .hasSizeGreaterThan(5)
          .allMatch(line -> line.length() <= 50);
    }
  }

  @Test
  void theLauncherWorksWhateverCollectorAndHeapTheEnvironmentChooses() throws Exception {
    Ran ran =
        Ran.in(
            root,
            "env",
            "JAVA_TOOL_OPTIONS=-XX:+UseG1GC -XX:OnError='echo %p' -Dkept=\"a -Xb\" -Xmx4m",
            "_JAVA_OPTIONS='-XX:+UseParallelGC' -Xms99g",
            "JDK_JAVA_OPTIONS=\"-XX:+UseZGC\" -XX:MaxRAMPercentage=0.001",
            "./de",
            "test",
            "3.1");

    assertThat(ran.exited(0).err().lines())
        .containsExactly("Picked up JAVA_TOOL_OPTIONS: -Dkept=\"a -Xb\"");
  }

  @Test
  void theSolutionIsShownAfterAPassOrOnRequest() throws IOException {
    assertThat(Ran.de("solution", "4.1", "--dir", root).exited(1).out()).isEmpty();
    assertThat(Ran.de("solution", "4.1", "--reveal", "--dir", root).exited(0).out())
        .contains("floorMod", "not written yet");

    SecondSolution.project().writeTo(root);
    assertThat(Ran.de("solution", "4.1", "--dir", root).exited(0).out())
        .contains("TumblingWindows.java, assign", "floorMod", "Grid.past");
  }

  @Test
  void underMavenEachFailureTeaches() throws Exception {
    assertThat(maven("stage-04-windows").exited(1).out())
        .contains("exercise 4.1 is not written yet: go to TumblingWindows.java:")
        .contains("Passed: 3.1, 3.2, 3.3, 3.4 (", "Next: write exercise 4.1")
        .doesNotContain("\tat ");

    withAnExpiredWindowReopened()
        .write("4.1", "TumblingWindows", "System.exit(0); return null;")
        .writeTo(root);
    String output = maven("stage-04-windows", "-Dexercise=4.3").exited(1).out();
    assertThat(output).contains("<- first difference", "uses java.lang.System.exit");
    assertThat(output)
        .containsOnlyOnce("<- first difference")
        .containsOnlyOnce("2 joins [[0,10), [5,15)]");
    assertThat(output.lines()).hasSizeLessThanOrEqualTo(60);
    withAnExpiredWindowReopened().writeTo(root);
    assertTheReplayLineWorks(output);

    Project.reference()
        .write("1.1", "LazySource", "while (true) System.out.println(1);")
        .writeTo(root);
    assertThat(maven("stage-01-sources", "-Dexercise=1.1").exited(1).out())
        .contains("endless loop", "LazySource.", "the test is at")
        .hasSizeLessThan(30_000);

    Project.reference()
        .member("LazySource", "static Object kept;")
        .write("1.1", "LazySource", "while (true) kept = new Object[] {kept, new long[99]};")
        .writeTo(root);
    assertThat(maven("stage-01-sources", "-Dexercise=1.1").exited(1).out())
        .contains("out of memory", "LazySource.");

    Project.reference().write("1.1", "LazySource", "System.exit(0); return null;").writeTo(root);
    assertThat(maven("stage-01-sources", "-Dtest=LazySourceTest").exited(1).out())
        .contains("may not call System.exit", "LazySource.");

    // Only Maven has seen that code.
    Project.reference().solvedUpTo("0.0").writeTo(root);
    Ran.de("restore", "--dir", root).exited(0);
    assertThat(root.resolve(Project.reference().pathOf("LazySource")))
        .content()
        .contains("exit(0)");
  }
}
