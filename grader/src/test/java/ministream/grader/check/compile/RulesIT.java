package ministream.grader.check.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ministream.grader.check.compile.Build.Cause;
import ministream.grader.check.compile.Build.Refused;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.fixtures.Project;
import ministream.grader.io.Cleanup;
import ministream.grader.jvm.parent.Deadline;
import ministream.tests.rules.Layer;
import ministream.tests.rules.StageRules;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plants a violation of each rule in stage 3, and sees it caught. */
class RulesIT {
  private static final Course COURSE = Project.course();
  private static final Stage STAGE = COURSE.stage("3");
  private static StageBuilder builder;

  @BeforeAll
  static void makeTheBuilder() throws IOException {
    builder = new StageBuilder(COURSE, Cleanup.newFolder("builds"));
  }

  private static Build build(Project project, Path... others) throws IOException {
    List<Path> classPath = new ArrayList<>(List.of(others));
    COURSE.upTo(COURSE.stage("2")).forEach(stage -> classPath.add(COURSE.referenceClasses(stage)));
    return builder.build(STAGE, project.submission().sources(STAGE), classPath, Deadline.none());
  }

  private static Project planted(String members) {
    return Project.reference()
        .add(
            3,
            "ministream/watermark/Planted.java",
            "package ministream.watermark;\nimport java.util.*;\nclass Planted {\n"
                + members
                + "\n}");
  }

  private static String refusal(Build build, Cause cause) {
    assertThat(build)
        .isInstanceOfSatisfying(
            Refused.class,
            refused -> assertThat(refused.cause()).as(refused.report()).isEqualTo(cause));
    return ((Refused) build).report();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          System.nanoTime()                                      | reads the clock
          java.time.Instant.now()                                | reads the clock
          new Date()                                             | java.util.Date
          Thread.sleep(1)                                        | java.lang.Thread
          java.util.concurrent.TimeUnit.DAYS.sleep(1)            | waits or starts threads
          wait()                                                 | waits or starts threads
          new ArrayList<String>() {}.parallelStream()            | waits or starts threads
          new Random()                                           | without a seed
          Math.random()                                          | without a seed
          java.nio.file.Path.of("x")                             | java.nio.file.Path
          new java.io.PrintStream("x")                           | can open a file
          new Formatter("x")                                     | can open a file
          new java.net.Socket()                                  | java.net.Socket
          new ProcessBuilder()                                   | java.lang.ProcessBuilder
          Class.forName("x")                                     | is reflection
          java.lang.invoke.MethodHandles.lookup()                | MethodHandles
          System.exit(0)                                         | System.exit
          java.util.function.IntConsumer quit = System::exit     | System.exit
          Runnable quit = () -> { Runnable r = () -> System.exit(0); } | System.exit
          Long.getLong("ministream.seed")                        | settings
          java.util.function.Function<String, Long> f = Long::getLong | settings
          Object o = ministream.tests.scenario.BatchOracle.class | the tests or the grader
          Object o = ministream.grader.cli.De.class              | the tests or the grader
          Object o = ministream.window.Window.class              | a later stage
          """)
  void aRefusedCallIsNamedWithItsFileAndLine(String statement, String why) throws IOException {
    assertThat(
            refusal(
                build(planted("void run() throws Exception { " + statement + "; }")),
                Cause.RULE_VIOLATION))
        .startsWith("Planted.java:4: ")
        .contains(why);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "static void lambda$run$0() { System.exit(0); }",
        "static void access$000() { System.exit(0); }",
        "static { System.exit(0); }",
        "Runnable field = () -> System.exit(0);",
        "enum E { A { void run() { System.exit(0); } }; void run() {} }",
        "interface I { default Runnable run() { return () -> System.exit(0); } }",
        "native void run();",
        "protected void finalize() {}"
      })
  void noCornerOfAClassHidesFromTheRules(String member) throws IOException {
    assertThat(refusal(build(planted(member)), Cause.RULE_VIOLATION)).startsWith("Planted.java:");
  }

  @Test
  void aLaterStageOrTheGraderIsRefusedEvenIfItIsOnTheClassPath() throws IOException {
    Project project =
        planted("ministream.window.Window window; ministream.grader.io.BadInput input;");

    assertThat(
            refusal(
                build(
                    project,
                    COURSE.referenceClasses(COURSE.lastStage()),
                    Path.of("target/classes").toAbsolutePath()),
                Cause.RULE_VIOLATION))
        .contains("Window, which belongs to a later stage", "BadInput, which is neither");
  }

  @Test
  void anEarlierStagesInsidesCannotBeReachedFromItsPackage() throws IOException {
    Project project =
        Project.reference()
            .add(
                3,
                "ministream/source/Spy.java",
                "package ministream.source;\nclass Spy { Inlet<?> inlet; }");

    assertThat(refusal(build(project), Cause.RULE_VIOLATION))
        .contains("Spy.java:2: declares ministream.source.Spy outside");
  }

  @Test
  void anEarlierStagesInternalPackageIsNotItsApi() throws IOException {
    Stage second = COURSE.stage("2");
    Project project =
        planted("ministream.keyby.internal.Part part;")
            .add(
                2,
                "ministream/keyby/internal/Part.java",
                "package ministream.keyby.internal; public class Part {}");
    Build earlier =
        builder.build(
            second,
            project.submission().sources(second),
            List.of(COURSE.referenceClasses(COURSE.stage("1"))),
            Deadline.none());

    assertThat(refusal(build(project, ((Build.Built) earlier).classes()), Cause.RULE_VIOLATION))
        .contains("not in that stage's public API");
  }

  @Test
  void aPackageCycleIsRefused() throws IOException {
    Project project =
        planted("ministream.watermark.sub.Part part;")
            .add(
                3,
                "ministream/watermark/sub/Part.java",
                "package ministream.watermark.sub; public class Part { ministream.watermark.Watermarks up; }");

    assertThat(refusal(build(project), Cause.RULE_VIOLATION)).contains("Cycle");
  }

  @Test
  void aStageTooLargeToCheckQuicklyIsRefused() throws IOException {
    String constants =
        IntStream.range(0, 40)
            .mapToObj(i -> "String text%s = \"%s\";".formatted(i, i + "x".repeat(60_000)))
            .collect(Collectors.joining());

    assertThat(refusal(build(planted(constants)), Cause.COMPILE_ERROR)).contains("limit of 2 MB");
  }

  @Test
  void importingNoClassesIsAFailure(@TempDir Path empty) {
    assertThat(StageRules.violations(Layer.WINDOWS, empty))
        .singleElement()
        .asString()
        .contains("no classes");
  }

  @Test
  void aChangedSignatureIsNamed() throws IOException {
    Project project =
        Project.reference().replace("Watermarks", "union(List<", "union(java.util.Collection<");

    assertThat(refusal(build(project), Cause.COMPILE_ERROR))
        .contains("public signature", "Watermarks", "union(java.util.List)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Object run(List<Long> times) { return times.reversed(); }                     | true
          Object run() { return new ArrayList<Long>().getFirst(); }                     | true
          long run() { return Math.ceilDiv(7L, 2L); }                                   | true
          SequencedMap<Long, Long> panes;                                               | true
          int run(Object o) { return switch (o) { case Long n -> 1; default -> 0; }; }  | true
          Object run(List<Long> times) { return times.backwards(); }                    | false
          Object run(Planted mine) { return mine.reversed(); }                          | false
          """)
  void whatOnlyANewerJavaHasIsExplained(String member, boolean newer) throws IOException {
    String report = refusal(build(planted(member)), Cause.COMPILE_ERROR);

    assertThat(report.contains("The course is Java 17")).as(report).isEqualTo(newer);
  }

  @Test
  void honestCodeOfEveryStyleIsAllowed() throws IOException {
    Project project =
        planted(
            """
            sealed interface Shape permits Dot {}
            record Dot(long at, long[] more) implements Shape, java.io.Serializable {}
            enum Side { LEFT, RIGHT }
            @SafeVarargs static <T> List<T> many(T... items) { return List.of(items); }
            String run(Side side, String word, Shape shape) throws Exception {
              assert shape instanceof Dot dot && dot.more().clone().length > 0 : "empty";
              switch (side) { case LEFT -> System.out.printf("%s%n", word); default -> System.err.println(); }
              switch (word) { case "a": throw new NoSuchElementException(getClass().getSimpleName()); default: }
              try (var numbers = new Random(1).longs(3)) {
                numbers.boxed().collect(java.util.stream.Collectors.groupingBy(n -> n % 2, TreeMap::new, java.util.stream.Collectors.counting()));
              } catch (ArithmeticException e) { e.printStackTrace(); }
              Comparator<Dot> order = (Comparator<Dot>) (x, y) -> Long.compare(x.at(), y.at());
              new java.util.concurrent.ConcurrentSkipListMap<Dot, EnumSet<Side>>(order).forEach((k, v) -> v.add(Side.valueOf("LEFT")));
              synchronized (this) { new java.util.concurrent.atomic.LongAdder().increment(); }
              new java.io.PrintWriter(new java.io.StringWriter()).print(java.time.temporal.ChronoUnit.DAYS);
              return new StringBuilder().append(java.time.Duration.ofMillis(1)).append(java.math.BigDecimal.TEN) + "%s".formatted(side);
            }
            """);

    assertThat(build(project)).isInstanceOf(Build.Built.class);
  }
}
