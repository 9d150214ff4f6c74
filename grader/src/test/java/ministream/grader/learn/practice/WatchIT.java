package ministream.grader.learn.practice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.Zip;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code de test --watch}, through a pipe and in a pseudo-terminal. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WatchIT {
  private static final String CLEAR = "\033[H\033[2J";

  @TempDir Path root;
  private Optional<Process> watch = Optional.empty();
  private BufferedReader output;

  @BeforeEach
  void startStageFour() {
    Ran.de("start", "4", "--dir", root).exited(0);
  }

  @AfterEach
  void stopWatching() {
    watch.ifPresent(
        process -> {
          process.descendants().forEach(ProcessHandle::destroy);
          process.destroy();
          process.onExit().join();
        });
  }

  private void start(Object... command) throws IOException {
    ProcessBuilder builder = Ran.builder(root, command).redirectErrorStream(true);
    builder.environment().put("TERM", "xterm");
    builder.environment().put("NO_COLOR", "1");
    builder.environment().put("VISUAL", "echo opened");
    builder.environment().remove("COLUMNS");
    watch = Optional.of(builder.start());
    output = watch.get().inputReader(UTF_8);
  }

  private void press(String keys) throws IOException {
    watch.orElseThrow().getOutputStream().write(keys.getBytes(UTF_8));
    watch.orElseThrow().getOutputStream().flush();
  }

  /** All that is printed up to and with a line that begins so. */
  private String until(String start) throws IOException {
    StringBuilder text = new StringBuilder();
    String line;
    do {
      line = output.readLine();
      assertThat(line).as("a line with %s, after:%n%s", start, text).isNotNull();
      text.append(line).append('\n');
    } while (!line.replace(CLEAR, "").startsWith(start));
    return text.toString();
  }

  private String screen() throws IOException {
    String text = until("Watching.");
    String screen = text.substring(text.lastIndexOf(CLEAR) + CLEAR.length());
    assertThat(screen.lines()).hasSizeLessThan(24).allMatch(row -> row.length() <= 80);
    return screen;
  }

  /** Files are written one by one, so there may be other screens first. */
  private String screenWith(String text) throws IOException {
    String screen = screen();
    return screen.contains(text) ? screen : screenWith(text);
  }

  private void saveByRenaming(Project project, String className) throws IOException {
    String path = project.pathOf(className);
    Path saved = Files.writeString(root.resolve(path + "~"), project.files().get(path));
    Files.move(saved, root.resolve(path), StandardCopyOption.ATOMIC_MOVE);
  }

  private static Project withTumbling(String body) {
    return Project.reference().write("4.1", "TumblingWindows", body);
  }

  @Test
  void withoutATerminalEachSaveGetsAReportAndKeysMeanNothing() throws Exception {
    start("./de", "test", "4.1", "--watch");
    press("hq\n");
    watch.orElseThrow().getOutputStream().close();
    assertThat(until("Watching")).contains("not started").doesNotContain("\033", "hint 1 of");

    saveByRenaming(withTumbling("return oops;"), "TumblingWindows");
    assertThat(until("Watching"))
        .containsPattern("TumblingWindows.java:\\d+: error: cannot find symbol");

    saveByRenaming(withTumbling("while (true) {}"), "TumblingWindows");
    until("-".repeat(72));
    saveByRenaming(Project.reference(), "TumblingWindows");
    assertThat(until("Watching")).containsPattern("4.1 +passed").doesNotContain("loop");

    Project counting =
        withTumbling("throw new Error(\"call \" + ++calls);")
            .member("TumblingWindows", "static int calls;");
    for (int save = 0; save < 2; save++) {
      saveByRenaming(counting, "TumblingWindows");
      assertThat(until("Watching"))
          .as("static state must not outlive an attempt")
          .contains("call 1");
    }
  }

  @Test
  void anAddOnIsInstalledAndItsOwnDeGoesOnWatching(@TempDir Path zips) throws Exception {
    Path first = zips.resolve("week-1.zip");
    Path second = zips.resolve("week-2.zip");
    Ran.de("handout", "1", "--hints", "0", "--out", first).exited(0);
    Ran.de("handout", "2", "--add-on", "--out", second).exited(0);
    root = zips.resolve("ministream");
    Zip.unpack(first, zips);
    // With a file for a cache, neither de records class-data archives, which take seconds.
    start("env", "DE_CACHE=" + first, "sh", "de", "test", "--watch");
    assertThat(until("Watching")).contains("1.4").doesNotContain("2.1", "Hint:");

    Zip.unpack(second, zips);

    assertThat(until("Watching")).contains("Installed week-2.zip", "2.1", "Hint:");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aJobInTheBackgroundMeasuresTheTerminalAndIsNotStopped() throws Exception {
    String job = "stty cols 40; set -m; ./de hint 4.7 & wait $!; echo status $?";
    start("script", "-qec", job, "/dev/null");

    assertThat(until("status"))
        .contains("hint 1 of 3", "status 0")
        .doesNotContainPattern("(?m)^  .{39}");
  }

  @Test
  void aSaveIsNotCompleteWhileItsFileIsMovedAwayOrEmpty() throws Exception {
    Path file = root.resolve(Project.reference().pathOf("PaneStore"));
    SavedFiles before = new SavedFiles(Project.course(), root);
    Path backup = Files.move(file, file.resolveSibling("PaneStore.java~"));
    assertThat(before.areOutdated()).isTrue();
    Files.createFile(file);
    FutureTask<SavedFiles> saved = new FutureTask<>(before::afterSave);
    new Thread(saved).start();

    assertThatThrownBy(() -> saved.get(200, TimeUnit.MILLISECONDS))
        .isInstanceOf(TimeoutException.class);
    Files.writeString(file, Files.readString(backup));
    assertThat(saved.get().areOutdated()).isFalse();
  }

  @Test
  @EnabledOnOs(OS.LINUX) // For its script command.
  void onATerminalItShowsWhatDeTestShowsAndAnswersKeys() throws Exception {
    String commands = "stty cols 80 rows 24; stty -g; ./de test --watch; echo status $?; stty -g";
    start("script", "-qec", commands, "/dev/null");
    String settings = output.readLine();
    assertThat(screen())
        .startsWith("Next: write exercise 4.1")
        .contains("[###########----] 11 of 15")
        .containsPattern("Open: stage-04-windows/\\S+/TumblingWindows.java:\\d+");
    press("e");
    assertThat(until("opened")).containsPattern("opened \\+\\d+ \\S+/TumblingWindows.java");
    screen();

    for (int level : new int[] {1, 2, 3, 3}) {
      press("h");
      assertThat(screen()).containsOnlyOnce("hint " + level + " of 3");
    }
    press("\f");
    assertThat(screen()).as("after Ctrl-L").contains("hint 3 of 3");
    press("l");
    assertThat(screen()).containsPattern("3.4 +passed").containsPattern("4.4 +not started");

    saveByRenaming(Project.reference(), "TumblingWindows");
    assertThat(screenWith("write exercise 4.2")).doesNotContain("hint 3");
    saveByRenaming(
        Project.reference()
            .write(
                "4.2",
                "SlidingWindows",
                "System.out.print(\"here\\n\".repeat(99)); return List.of();"),
        "SlidingWindows");
    until("Testing");
    assertThat(until("Testing")).as("before the run ends").contains(CLEAR + "4.2");
    assertThat(screen())
        .startsWith("4.2")
        .contains("first difference", "code printed", " below: use");
    press("\033[B");
    assertThat(screen()).startsWith("4.2").contains("(1 above");

    Project everyDuePane =
        Project.reference()
            .withoutTracks()
            .replace(
                "PaneStore",
                "panes.sort(firingOrder);",
                "panes = all().stream().filter(pane -> clock.isDue(pane.window()))"
                    + ".sorted(firingOrder).toList();");
    Project.reference().withoutTracks().solvedUpTo("4.3").writeTo(root);
    saveByRenaming(everyDuePane, "PaneStore");
    screenWith("write exercise 4.4");
    saveByRenaming(everyDuePane, "WindowClock");
    saveByRenaming(everyDuePane, "WindowOperator");
    String title = screenWith("4.4, which you edited, fails too").lines().findFirst().orElseThrow();
    assertThat(title).startsWith("4.3: ");
    assertThat(Ran.de("test", "--dir", root).out()).contains("\n\n" + title);
    press("3");
    assertThat(until("opened")).contains("/PaneStore.java");
    press("t");
    until("The timeline is in target/4.3.html");
    assertThat(root.resolve("target/4.3.html")).content().contains("<svg");

    Project.reference().withoutTracks().solvedUpTo("4.4").writeTo(root);
    assertThat(screenWith("Stage 4 is done")).contains("15 of 15", "./de start 4 --with triggers");
    Ran.de("start", "4", "--with", "triggers", "--dir", root).exited(0);
    assertThat(screenWith("15 of 17")).startsWith("Next: write exercise 4.5");

    saveByRenaming(withTumbling("while (true) {}"), "TumblingWindows");
    until("Testing");
    press("t");
    until("Press it again");

    press("q");
    until("status 0");
    assertThat(output.readLine()).isEqualTo(settings);
  }
}
