package ministream.grader.check.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import ministream.grader.check.compile.Build.Built;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.check.compile.StageBuilder.Start;
import ministream.grader.check.grading.WarmStart;
import ministream.grader.course.Course;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Stage;
import ministream.grader.fixtures.Project;
import ministream.grader.io.Cleanup;
import ministream.grader.io.Fingerprint;
import ministream.grader.jvm.parent.Deadline;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A build that starts from a baseline gives the flaws, or the very classes, of a clean one. */
class IncrementIT {
  private static final Course COURSE = Project.course();
  private static final long SEED = Long.getLong("ministream.seed", 4711);
  private static final int RANDOM_STEPS = Integer.getInteger("ministream.rounds", 20);

  /**
   * Sources for stages 2 and 3. They depend on each other in ways that a class file or a name does
   * not show: through constants, results, lambdas, overloads, inheritance and an unused import.
   */
  private static final Map<String, String> TANGLE =
      Map.of(
          "keyby/Root",
          "public class Root { public static final int LIMIT = 1; public int size;"
              + " public long take(long n) { return n; } }",
          "keyby/Branch",
          "public class Branch extends Root { public static final int TWICE = 2 * LIMIT; }",
          "watermark/Leaf",
          "class Leaf extends ministream.keyby.Branch { static final int MORE = TWICE + 1;"
              + " enum Side { LEFT } private static class Inner { int n; } }",
          "watermark/Tree",
          "class Tree { static Leaf leaf() { return null; } static void visit(Step step) {}"
              + " static Leaf.Side side() { return null; } } class Bark {}",
          "watermark/Step",
          "interface Step { long of(long n); }",
          "watermark/Spare",
          "class Spare {}",
          "watermark/Climber",
          "import java.util.*; import ministream.watermark.Spare; class Climber { List<Bark> all;"
              + " long run() { Tree.visit(n -> n); return Tree.leaf().take(Tree.leaf().size)"
              + " + switch (Tree.side()) { case LEFT -> 1; }; } }",
          "watermark/sub/Part",
          "public class Part { ministream.watermark.Watermarks up; }",
          "watermark/Counter",
          "import ministream.watermark.sub.*; class Counter { int run() { return \\u004ceaf.MORE; } }");

  /** Each line is a file, a text in it and its replacement. A star stands for the whole file. */
  private static final List<String> EDITS =
      """
      keyby/Root        | return n;          | return n + 1;
      keyby/Root        | return n;          | return System.nanoTime();
      keyby/Root        | LIMIT = 1          | LIMIT = 2
      keyby/Root        | public long take   | public int take(int n) { return 0; } public long take
      keyby/Root        | (long n) {         | (long n) throws Exception {
      keyby/Root        | public int size    | int size
      keyby/Branch      | LIMIT;             | LIMIT; private int size;
      watermark/Leaf    | TWICE + 1          | TWICE + 2
      watermark/Leaf    | LEFT               | LEFT, RIGHT
      watermark/Leaf    | private static class Inner { int n; } |
      watermark/Leaf    | int n;             | int n; Object o = new Object() { Thread t; };
      watermark/Tree    | class Bark {}      |
      watermark/Tree    | step) {}           | step) { Runnable r = () -> new Object() {}; }
      watermark/Tree    | step) {}           | step) { oops(); }
      watermark/Tree    | step) {}           | step) {
      watermark/Tree    | step) {}           | step) {} private void access$0() {}
      watermark/Step    | long of(long       | int of(int
      watermark/Step    | n);                | n); void more();
      watermark/Spare   | *                  |
      watermark/Spare   | {}                 | {} class Bark {}
      watermark/Spare   | {}                 | { ministream.watermark.sub.Part part; }
      watermark/Step    | *                  |
      watermark/List    | *                  | class List {}
      watermark/List    | *                  | interface List<T> {}
      watermark/sub/Part | *                 |
      watermark/sub/Part | up;               | up; int more;
      watermark/Tree/Twig | *                | class Twig {}
      watermark/Astray  | *                  | package ministream.watermark.sub; public class Astray {}
      watermark/module-info | *              | module stage {}
      watermark/Watermarks | union(List<     | union(java.util.Collection<
      """
          .lines()
          .toList();

  private static StageBuilder clean;
  private static StageBuilder incremental;

  @BeforeAll
  static void makeTheBuilders() throws IOException {
    WarmStart.prepare(COURSE);
    clean = new StageBuilder(COURSE, Cleanup.newFolder("builds"), Start.NOTHING);
    incremental = new StageBuilder(COURSE, Cleanup.newFolder("builds"), Start.LAST_BUILD);
  }

  @Test
  void everyEditAloneAndRandomRunsOfThemBuildAsFromNothing() throws IOException {
    SortedMap<String, String> original = COURSE.sources(COURSE.stage("2"));
    original.putAll(COURSE.sources(COURSE.stage("3")));
    TANGLE.forEach((file, text) -> original.putAll(edited(Map.of(), file + "|*|" + text)));
    assertThat(buildsAlike(original, "no edit")).isTrue();
    for (String edit : EDITS) {
      if (buildsAlike(edited(original, edit), edit)) {
        // A new comment, since sources that were built before would not become the baseline.
        original.merge("ministream/keyby/Root.java", "//", String::concat);
        buildsAlike(original, "undoing " + edit);
      }
    }

    Random random = new Random(SEED);
    SortedMap<String, String> good = original;
    for (int step = 0; step < RANDOM_STEPS; step++) {
      SortedMap<String, String> next = random.nextInt(6) == 0 ? original : good;
      List<String> edits = random.ints(2, 0, EDITS.size()).mapToObj(EDITS::get).toList();
      for (String edit : edits) {
        next = edited(next, edit);
      }
      good = buildsAlike(next, "step " + step + " of seed " + SEED + ": " + edits) ? next : good;
    }
  }

  @Test
  void aBodyCostsOneFileAndANewClassOneMore() throws Exception {
    Stage stage = COURSE.stage("4");
    Baseline reference = Baseline.ofReference(COURSE, stage).orElseThrow();
    Project project =
        Project.reference()
            .member("PaneStore", "private int calls; private void count() { calls++; }")
            .add(4, "ministream/window/Mine.java", "package ministream.window; class Mine {}");
    List<String> compiled = new ArrayList<>();
    Path onlyCompiled = Cleanup.newFolder("compiled");

    Optional<Path> unchecked =
        new Increment(reference, project.submission().sources(stage), reference.earlier())
            .build(
                (sources, classPath, output) -> {
                  sources.keySet().forEach(path -> compiled.add(JavaSource.classAt(path)));
                  return clean.compile(stage, sources, classPath, output, Deadline.none())
                      instanceof Build.Built;
                },
                Cleanup.newFolder("all"),
                onlyCompiled);

    assertThat(unchecked).contains(onlyCompiled);
    assertThat(compiled).containsExactly("Mine", "PaneStore");
  }

  @Test
  void aBaselineThatHasLostAClassIsNotUsed() throws IOException {
    Path classes = Cleanup.newFolder("classes");
    Path lost = Files.writeString(classes.resolve("A.class"), "A");
    Path file = Cleanup.newFolder("builds").resolve("last");
    Baseline baseline = Baseline.of(Map.of("A.java", "a", "B.java", "b"), List.of(), classes);
    baseline.write(file);
    assertThat(Baseline.read(file)).contains(baseline);

    Files.delete(lost);
    assertThat(Baseline.read(file)).isEmpty();
  }

  private static SortedMap<String, String> edited(Map<String, String> sources, String edit) {
    String[] parts = edit.split(" *\\| *", 3);
    String path = "ministream/" + parts[0] + ".java";
    String folder = path.substring(0, path.lastIndexOf('/')).replace('/', '.');
    SortedMap<String, String> result = new TreeMap<>(sources);
    if (!parts[1].equals("*")) {
      result.computeIfPresent(path, (same, text) -> text.replace(parts[1], parts[2]));
    } else if (parts[2].isEmpty()) {
      result.remove(path);
    } else {
      boolean whole = parts[2].matches("(package|module) .*");
      result.put(path, whole ? parts[2] : "package " + folder + ";\n" + parts[2]);
    }
    return result;
  }

  /** Returns whether both stages build. */
  private static boolean buildsAlike(SortedMap<String, String> sources, String what)
      throws IOException {
    List<Object> expected = outcomes(clean, sources);
    assertThat(outcomes(incremental, sources)).as(what).isEqualTo(expected);
    return expected.stream().noneMatch(Refused.class::isInstance);
  }

  /** For each stage its refusal, or a fingerprint of each class file. */
  private static List<Object> outcomes(StageBuilder builder, SortedMap<String, String> sources)
      throws IOException {
    List<Object> outcomes = new ArrayList<>();
    List<Path> earlier = new ArrayList<>(List.of(COURSE.referenceClasses(COURSE.stage("1"))));
    for (Stage stage : COURSE.stages().subList(1, 3)) {
      String third = "ministream/watermark/";
      SortedMap<String, String> own =
          stage.number() == 2 ? sources.headMap(third) : sources.tailMap(third);
      Build build = builder.build(stage, new TreeMap<>(own), List.copyOf(earlier), Deadline.none());
      if (!(build instanceof Built built)) {
        outcomes.add(build);
        break;
      }
      earlier.add(built.classes());
      outcomes.add(fingerprints(built.classes()));
    }
    return outcomes;
  }

  /** Maven gives the reference an empty class for each package-info, which javac does not. */
  private static Map<Path, String> fingerprints(Path classes) throws IOException {
    Map<Path, String> fingerprints = new HashMap<>();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.endsWith("package-info.class")) {
          fingerprints.put(classes.relativize(file), Fingerprint.of(Files.readAllBytes(file)));
        }
      }
    }
    return fingerprints;
  }
}
