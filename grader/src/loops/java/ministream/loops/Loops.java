package ministream.loops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.Callable;
import ministream.grader.course.LearnersEdition;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.SecondSolution;
import ministream.grader.io.Cleanup;

/** Times what people wait for, beside Maven in the same run. docs/figures.md has the command. */
public final class Loops {
  private static final int REPEATS = 5;
  private static final int CLASS_SIZE = 40;

  private final Path folder;
  private final Path workspace;

  private Loops(Path folder) {
    this.folder = folder;
    this.workspace = folder.resolve("workspace");
  }

  public static void main(String[] arguments) throws Exception {
    new Loops(Cleanup.newFolder("loops")).run();
  }

  private void run() throws Exception {
    Ran.in(folder, Ran.java(), "-jar", LearnersEdition.ownJar(), "start", "4").exited(0);
    Project.reference().solvedUpTo("4.4").withoutTracks().writeTo(workspace);
    Ran.in(workspace, "mvn", "-pl", "stage-04-windows", "test").exited(0);

    double maven = median(() -> timed("mvn", "-o", "-pl", "stage-04-windows", "test"));
    show("mvn -o -pl stage-04-windows test, nothing changed", maven, maven);
    show("de test, nothing changed", median(() -> timed("./de", "test")), maven);
    show("de test, after a save in stage 4", median(this::testAfterASave), maven);
    show("de test, all four stages to compile", median(this::testFromNothing), maven);
    show("de test --watch, from a save to the verdict", watching(), maven);

    for (int student = 0; student < CLASS_SIZE; student++) {
      submission(student).writeTo(folder.resolve("class/" + student));
    }
    double wholeClass =
        timed(
            "./de",
            "grade",
            "--class",
            folder.resolve("class"),
            "--out",
            folder.resolve("results"));
    show("de grade, each of " + CLASS_SIZE + " submissions", wholeClass / CLASS_SIZE, maven);
    System.out.println(
        "one submission under run_autograder: "
            + Footprint.ofTheAutograder(folder.resolve("autograder"), submission(0)));
  }

  /** Different in every stage, so that nothing that was compiled for another can be used again. */
  private static Project submission(int student) {
    Project project = student % 2 == 0 ? Project.reference() : SecondSolution.project();
    List<String> packages = List.of("source", "keyby", "watermark", "window");
    for (int stage = 1; stage <= packages.size(); stage++) {
      String name = packages.get(stage - 1);
      project.add(
          stage,
          "ministream/" + name + "/Own.java",
          "package ministream.%s; class Own { int id = %s; }".formatted(name, student));
    }
    return project.withoutTracks();
  }

  private double testAfterASave() throws Exception {
    save("PaneStore");
    return timed("./de", "test");
  }

  private double testFromNothing() throws Exception {
    save("LazySource"); // Every later stage is built on this one.
    return timed("./de", "test");
  }

  private double watching() throws Exception {
    Process watch =
        Ran.builder(workspace, "./de", "test", "--watch").redirectErrorStream(true).start();
    try (BufferedReader output = watch.inputReader(UTF_8)) {
      awaitAPass(output);
      return median(
          () -> {
            Thread.sleep(3000); // A learner takes at least this long over an edit.
            long started = System.nanoTime();
            save("PaneStore");
            awaitAPass(output);
            return (System.nanoTime() - started) / 1e9;
          });
    } finally {
      watch.destroy();
      watch.waitFor();
    }
  }

  private static void awaitAPass(BufferedReader output) {
    assertThat(output.lines().takeWhile(line -> !line.startsWith("Watching")))
        .anyMatch(line -> line.startsWith("Stage 4 is done"));
  }

  private void save(String className) throws IOException {
    Files.writeString(
        workspace.resolve(Project.reference().pathOf(className)),
        "// " + UUID.randomUUID() + "\n",
        StandardOpenOption.APPEND);
  }

  private double timed(Object... command) throws Exception {
    long started = System.nanoTime();
    Ran.in(workspace, command).exited(0);
    return (System.nanoTime() - started) / 1e9;
  }

  private static double median(Callable<Double> measurement) throws Exception {
    List<Double> seconds = new ArrayList<>();
    while (seconds.size() < REPEATS) {
      seconds.add(measurement.call());
    }
    Collections.sort(seconds);
    return seconds.get(REPEATS / 2);
  }

  private static void show(String what, double seconds, double maven) {
    System.out.printf(Locale.ROOT, "%-52s %6.2f s  %.2f x Maven%n", what, seconds, seconds / maven);
  }
}
