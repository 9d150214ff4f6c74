package ministream.grader.explore.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.fixtures.Ran;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs de.jar as a process, between real pipes and in a small heap. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PipeIT {
  @TempDir Path folder;
  private Process process;

  private ProcessBuilder de(Object... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Ran.java().toString(),
                "-Xmx16m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                "target/de.jar",
                "run"));
    command.addAll(Typed.words(arguments));
    return new ProcessBuilder(command).redirectError(folder.resolve("err").toFile());
  }

  @AfterEach
  void stop() {
    process.destroy();
  }

  private Path manyRows(int count) throws IOException {
    Path file = folder.resolve("events.csv");
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("key,time\n");
      for (int row = 0; row < count; row++) {
        out.write("k" + row % 10 + "," + (row % 4 == 3 ? row - 1000 : row) + "\n");
      }
    }
    return file;
  }

  @Test
  void aLivePipeGetsResultsWhileItIsOpenAndEarlyOnesWhileItIsQuiet() throws Exception {
    Path late = folder.resolve("late.csv");
    process = de("- --time t --window 10ms --early-every 30ms --check --late", late).start();
    BufferedReader out = process.inputReader(UTF_8);
    try (Writer in = process.outputWriter(UTF_8)) {
      in.append("t\n1\n").flush();
      assertThat(out.readLine()).isEqualTo("key,start,end,type,result");
      assertThat(out.readLine()).isEqualTo("all,0,10,EARLY,1");

      in.append("12\n3\n").flush();
      assertThat(out.readLine()).isEqualTo("all,0,10,ON_TIME,1");
      assertThat(out.readLine()).isEqualTo("all,10,20,EARLY,1");
    }

    assertThat(out.lines()).containsExactly("all,10,20,ON_TIME,1");
    assertThat(process.waitFor()).isZero();
    assertThat(late).hasContent("t\n3\n");
    assertThat(folder.resolve("err")).content().contains("agrees on all 3 events");
  }

  @Test
  void closingThePipeEndsTheRunQuietly() throws Exception {
    process = de(manyRows(200_000), "--key key --time time --window 10ms").start();
    try (BufferedReader out = process.inputReader(UTF_8)) {
      assertThat(out.readLine()).isEqualTo("key,start,end,type,result");
    }

    assertThat(process.waitFor()).isZero();
    assertThat(folder.resolve("err")).content().hasLineCount(1).contains("the reference engine");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskIsNotTakenForAClosedPipe() throws Exception {
    process =
        de(Typed.SAMPLE, Typed.SAMPLE_OPTIONS)
            .redirectOutput(Path.of("/dev/full").toFile())
            .start();

    assertThat(process.waitFor()).isEqualTo(3);
    assertThat(folder.resolve("err")).content().contains("Is its disk full?");
  }

  /** Neither the rows, nor the late ones, nor the results would fit the heap. */
  @Test
  void memoryDoesNotGrowWithTheFile() throws Exception {
    Path late = folder.resolve("late.csv");
    process = de(manyRows(500_000), "--key key --time time --window 20ms --late", late).start();

    assertThat(process.inputReader(UTF_8).lines().count()).isEqualTo(250_001);
    assertThat(process.waitFor()).isZero();
    assertThat(folder.resolve("err"))
        .content()
        .contains("500000 events, 250000 firings, 125000 late");
    assertThat(Files.readAllLines(late)).hasSize(125_001);
  }

  @Test
  void aFileThatTheShellOpenedAsInputIsNotOverwritten() throws Exception {
    Path input = Files.copy(Typed.SAMPLE, folder.resolve("in.csv"));
    process = de("- --time placed --window 1m --late", input).redirectInput(input.toFile()).start();

    assertThat(process.waitFor()).isEqualTo(2);
    assertThat(input).hasSameBinaryContentAs(Typed.SAMPLE);
  }
}
