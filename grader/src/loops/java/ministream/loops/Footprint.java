package ministream.loops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.Zip;

/** The CPU time and memory of a command with all its children. It reads Linux's /proc. */
final class Footprint {
  private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s+(\\d+) kB");
  private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.]+)s");

  private Footprint() {}

  /** As on Gradescope, where every run begins with an empty cache. */
  static String ofTheAutograder(Path root, Project submission) throws Exception {
    Path zip = root.resolve("autograder.zip");
    Ran.de("gradescope", "--stages=01-04", "--out", zip).exited(0);
    Zip.unpack(zip, root.resolve("source"));
    submission.writeTo(root.resolve("submission"));
    ProcessBuilder builder = Ran.builder(root, "sh", "-c", "source/run_autograder >log && times");
    builder.environment().put("DE_CACHE", root.resolve("cache").toString());

    Process run = builder.start();
    long peak = 0;
    while (!run.waitFor(50, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, run.descendants().mapToLong(Footprint::residentKilobytes).sum());
    }

    assertThat(root.resolve("log")).content().contains("passed, 100/100");
    double cpu =
        TIME.matcher(new String(run.getInputStream().readAllBytes(), UTF_8))
            .results()
            .mapToDouble(
                time -> 60 * Double.parseDouble(time.group(1)) + Double.parseDouble(time.group(2)))
            .sum();
    return String.format(Locale.ROOT, "%.1f CPU-seconds, %d MB at the peak", cpu, peak / 1024);
  }

  private static long residentKilobytes(ProcessHandle process) {
    try {
      Matcher resident =
          RESIDENT.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
      return resident.find() ? Long.parseLong(resident.group(1)) : 0;
    } catch (IOException ended) {
      return 0;
    }
  }
}
