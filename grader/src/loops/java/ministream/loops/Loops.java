package ministream.loops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import ministream.grader.course.JavaSource;
import ministream.grader.course.LearnersEdition;
import ministream.grader.course.Stage;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Ran;
import ministream.grader.fixtures.SecondSolution;
import ministream.grader.io.Cleanup;

/**
 * Times what people wait for, beside a bare start of javac in the same run. docs/figures.md has the
 * command.
 */
public final class Loops {
  private static final int REPEATS = 5;
  private static final int CLASS_SIZE = 40;

  private final Path folder;
  private final Path workspace;

  /** It starts from the clock, since the cache remembers the verdicts of earlier runs. */
  private long edits = System.currentTimeMillis();

  private Loops(Path folder) {
    this.folder = folder;
    this.workspace = folder.resolve("workspace");
  }

  public static void main(String[] arguments) throws Exception {
    new Loops(Cleanup.newFolder("loops")).run();
  }

  private void run() throws Exception {
    Ran.in(folder, Ran.java(), "-jar", LearnersEdition.ownJar(), "start", "4").exited(0);
    solved().writeTo(workspace);
    Ran.in(workspace, "mvn", "-pl", "stage-04-windows", "test").exited(0);

    Files.writeString(folder.resolve("Empty.java"), "class Empty {}");
    Path javac = Ran.java().resolveSibling("javac");
    double yardstick = median(() -> timed(javac, folder.resolve("Empty.java")));
    show("javac, on an empty class", yardstick, yardstick);
    show(
        "mvn -o -pl stage-04-windows test, after a save", median(this::mavenAfterASave), yardstick);
    show("de test, nothing changed", median(() -> timed("./de", "test")), yardstick);
    show("de test, after a save in stage 4", median(this::testAfterASave), yardstick);
    show("de test, after a save in stage 1", median(this::testAfterASaveInStageOne), yardstick);
    watch(yardstick);

    for (int student = 0; student < CLASS_SIZE; student++) {
      submission(student).writeTo(folder.resolve("class/" + student));
    }
    double wholeClass =
        timed(
            "./de",
            "grade",
            "--stages=01-04",
            "--class",
            folder.resolve("class"),
            "--out",
            folder.resolve("results"));
    show("de grade, each of " + CLASS_SIZE + " submissions", wholeClass / CLASS_SIZE, yardstick);
    System.out.println(
        "one submission under run_autograder: "
            + Footprint.ofTheAutograder(folder.resolve("autograder"), submission(0)));
  }

  private static Project solved() {
    return Project.reference().solvedUpTo("4.4").withoutTracks();
  }

  /** With a class of its own in each stage, and no exercise's file like anyone else's. */
  private Project submission(int student) {
    long id = ++edits;
    Project project = student % 2 == 0 ? Project.reference() : SecondSolution.project();
    List<String> packages = List.of("source", "keyby", "watermark", "window");
    for (int stage = 1; stage <= packages.size(); stage++) {
      String name = packages.get(stage - 1);
      project.add(
          stage,
          "ministream/" + name + "/Own.java",
          "package ministream.%s; class Own { long id = %sL; }".formatted(name, id));
    }
    for (Stage stage : Project.course().stages()) {
      stage.assigned(Set.of()).stream()
          .flatMap(exercise -> exercise.files().stream())
          .map(JavaSource::classAt)
          .distinct()
          .forEach(name -> project.member(name, "private void student" + id + "() {}"));
    }
    return project.withoutTracks();
  }

  private double mavenAfterASave() throws Exception {
    save(solved(), "PaneStore");
    return timed("mvn", "-o", "-pl", "stage-04-windows", "test");
  }

  private double testAfterASave() throws Exception {
    save(solved(), "PaneStore");
    return timed("./de", "test");
  }

  private double testAfterASaveInStageOne() throws Exception {
    save(solved(), "LazySource"); // Every later stage is built on this one.
    return timed("./de", "test");
  }

  /** On the screen, in the pseudo-terminal that Linux's {@code script} makes. */
  private void watch(double yardstick) throws Exception {
    ProcessBuilder builder =
        Ran.builder(workspace, "script", "-qec", "./de test --watch", "/dev/null");
    builder.environment().put("TERM", "xterm");
    Process watch = builder.start();
    try (BufferedReader screen = watch.inputReader(UTF_8);
        Writer keys = watch.outputWriter()) {
      await(screen, "Watching");
      double whole = median(() -> untilShown(screen, solved(), "Watching"));
      show("watching, from a save to the whole verdict", whole, yardstick);
      Project wrong = solved().replace("WindowOperator", "!clock.hasExpired(window)", "true");
      double first =
          median(
              () -> {
                untilShown(screen, solved(), "Watching");
                double seconds = untilShown(screen, wrong, "first difference");
                await(screen, "Watching");
                return seconds;
              });
      show("watching, from a save to the first failure", first, yardstick);
      keys.append('q').flush();
      watch.waitFor();
    }
  }

  private double untilShown(BufferedReader screen, Project code, String text) throws Exception {
    Thread.sleep(2000); // A learner takes at least this long over an edit.
    long started = System.nanoTime();
    save(code, "WindowOperator");
    await(screen, "Testing"); // Up to here it shows the last verdict.
    String shown = await(screen, text);
    double seconds = (System.nanoTime() - started) / 1e9;
    assertThat(shown).containsAnyOf("Stage 4 is done", "first difference");
    return seconds;
  }

  /** Reads up to a line with this text, and returns what it read. */
  private static String await(BufferedReader screen, String text) throws IOException {
    StringBuilder shown = new StringBuilder();
    while (shown.indexOf(text) < 0) {
      shown.append(Objects.requireNonNull(screen.readLine(), "the watch has ended"));
    }
    return shown.toString();
  }

  /** Saves one file, with a new statement in its first exercise. */
  private void save(Project code, String className) throws IOException {
    String path = code.pathOf(className);
    String statement = "$0long edit = " + ++edits + "L;\n";
    Files.writeString(
        workspace.resolve(path),
        code.files().get(path).replaceFirst(">>> exercise [\\d.]+\\n", statement));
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

  private static void show(String what, double seconds, double yardstick) {
    System.out.printf(
        Locale.ROOT, "%-52s %6.2f s  %.2f x javac%n", what, seconds, seconds / yardstick);
  }
}
