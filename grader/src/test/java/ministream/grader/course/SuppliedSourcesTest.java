package ministream.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.Submission;
import ministream.grader.fixtures.FirstRelease;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.SecondRelease;
import ministream.grader.fixtures.ThirdRelease;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuppliedSourcesTest {
  private static final String OLD =
      """
      package p;

      import java.util.List;
      import java.util.TreeMap;

      class A {
        // >>> exercise 1.1 members
        TreeMap<Long, Long> mine;
        // <<< exercise 1.1
        List<Long> all() {
          // >>> exercise 1.2
          return null; // List
          // <<< exercise 1.2
        }
      }
      """;
  private static final String NEW =
      Fences.starter(OLD, any -> true)
          .replace("List<Long> all", "Object every")
          .replace("import java.util.List;\n", "");

  private final Course course = Project.course();
  private final Stage stage = course.lastStage();

  @Test
  void splicingTakesTheChosenBodiesAndOnlyTheImportsThatTheyNeed() {
    assertThat(Fences.spliced(OLD, NEW, any -> true).orElseThrow())
        .contains(
            "package p;\n\nimport java.util.TreeMap;", "mine;", "Object every", "return null;")
        .doesNotContain("java.util.List", "not written");
    assertThat(Fences.spliced(OLD, NEW, "1.2"::equals).orElseThrow())
        .contains("return null;")
        .doesNotContain("TreeMap");
    assertThat(Fences.spliced(OLD, NEW.replace("// <<< exercise 1.2", ""), any -> true)).isEmpty();
  }

  /** Each fence with the head of its method, found without {@link Member}. */
  static List<String> fencedMethodsIn(String source) {
    return Pattern.compile("(\\w+\\([^()]*\\)\\{)?//>>>exercise.*?//<<<")
        .matcher(source.replaceAll("\\s", ""))
        .results()
        .map(MatchResult::group)
        .sorted()
        .toList();
  }

  @Test
  void aSkeletonChangesOnlyWithTheCodeOutsideTheFences() {
    Set<String> code = Skeleton.of(OLD).code();

    assertThat(Skeleton.of(Fences.starter(OLD, any -> true).replace("  ", "\t")).code())
        .isEqualTo(code);
    assertThat(Skeleton.of(OLD + "// my note").code()).isEqualTo(code);
    assertThat(Skeleton.of(OLD.replace("all()", "all(int most)")).code()).isNotEqualTo(code);
    assertThat(Skeleton.of(OLD.replace("class A {", "class A { int a;")).code()).isNotEqualTo(code);
    assertThat(Skeleton.of("class A { void a() { b(); c(); } }").code())
        .isNotEqualTo(Skeleton.of("class A { void a() { c(); b(); } }").code());
    assertThat(Skeleton.of("class A { String a = \"b\"; }").code())
        .isNotEqualTo(Skeleton.of("class A { String a = \"c\"; }").code());
  }

  @Test
  void everyFenceIsFoundAgainHoweverItsFileIsRearranged() throws IOException {
    Random random = new Random(4711);
    for (Stage each : course.stages()) {
      SuppliedSources supplied = new SuppliedSources(course, each);
      SortedMap<String, String> solved = course.sources(each);
      solved.values().removeIf(source -> Fences.in(source).isEmpty());
      solved.forEach(
          (path, source) -> {
            for (int round = 0; round < 5; round++) {
              String own = Rearranging.of(source, random);
              String starter = Rearranging.of(Fences.starter(source, any -> true), random);

              assertThat(supplied.isRewritten(path, own)).as(own).isFalse();
              assertThat(supplied.broughtForward(path, own)).isEqualTo(own);
              assertThat(fencedMethodsIn(Fences.spliced(own, starter, any -> true).orElseThrow()))
                  .isEqualTo(fencedMethodsIn(source));
            }
          });
    }
  }

  @Test
  void aFenceInARenamedMethodIsFoundOnlyIfNoOtherCouldBeMeant() {
    String two =
        """
        class A {
          void first() {
            // >>> exercise 1.1
            one();
            // <<< exercise 1.1
          }
          void second() {
            // >>> exercise 1.1
            two();
            // <<< exercise 1.1
          }
        }
        """;
    String renamed = Fences.starter(two, any -> true).replace("first", "mine");

    assertThat(Fences.spliced(two, renamed, any -> true)).contains(two.replace("first", "mine"));
    assertThat(Fences.spliced(two, renamed.replace("second", "other"), any -> true)).isEmpty();
  }

  @Test
  void aLearnersMembersAndCommentsGoIntoTheNewSkeleton() {
    String released = OLD.replace("class A {", "class A {\n  // Supplied.\n  int gone;\n");
    String own =
        "/* top */ "
            + released
                .replace(
                    "int gone;", "int gone; // about gone\n  // Mine.\n  Deque<Long> q; // a queue")
                .replace(
                    "import java.util.List;", "import java.util.Deque;\nimport java.util.List;")
                .replace("all() {", "all() { // all of them");

    assertThat(Skeleton.withAdditionsOf(own, Skeleton.of(released).parts(), OLD))
        .isEqualTo(
            "/* top */\n"
                + OLD.replace("class A {", "// about gone\nclass A {")
                    .replace(
                        "import java.util.List;", "import java.util.Deque;\nimport java.util.List;")
                    .replace("  List<Long> all", "  // all of them\n  List<Long> all")
                    .replace("  }\n}", "  }\n\n  // Mine.\n  Deque<Long> q; // a queue\n}"));
  }

  @Test
  void aMissingFileIsAddedUnwrittenOnlyIfTheCodeNamesIt(@TempDir Path folder) throws Exception {
    SuppliedSources supplied = new SuppliedSources(course, stage);
    Map<String, String> rewritten =
        HandIn.at(FirstRelease.rewritten(folder)).read(course).sources(stage);

    assertThat(supplied.completed(Map.of(), Set.of()).get("ministream/window/PaneStore.java"))
        .contains("exercise 4.3 is not written yet");
    assertThat(supplied.completed(rewritten, Set.of()))
        .doesNotContainKey("ministream/window/PaneStore.java");
  }

  /** It also writes this version's lines, for the day that it is released. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void everyReleasedFileMovesIntoTodaysSkeletonAlsoIfItWasRearranged(
      int release, @TempDir Path folder) throws IOException {
    Path root =
        switch (release) {
          case 1 -> FirstRelease.solved(folder);
          case 2 -> SecondRelease.solved(folder);
          default -> ThirdRelease.solved(folder);
        };
    Submission released = HandIn.project(course, root).read(course);
    Random random = new Random(release);
    List<String> lines = new ArrayList<>();
    for (Stage each : course.stages()) {
      SortedMap<String, String> today = course.sources(each);
      today.forEach((path, source) -> lines.add(path + " " + Skeleton.of(source).line()));
      SortedMap<String, String> old = new TreeMap<>(released.sources(each));
      old.replaceAll(
          (path, source) -> Fences.in(source).isEmpty() ? source : Rearranging.of(source, random));

      assertThat(new SuppliedSources(course, each).broughtForward(old, Set.of()))
          .isNotEmpty()
          .allSatisfy(
              (path, source) -> {
                assertThat(Skeleton.of(source).code())
                    .as(path)
                    .isEqualTo(Skeleton.of(today.getOrDefault(path, "")).code());
                assertThat(notesIn(source)).isEqualTo(notesIn(old.getOrDefault(path, "")));
              });
    }
    Files.write(Path.of("target/released-skeletons.txt"), lines);
  }

  private static long notesIn(String source) {
    return source.lines().filter(line -> line.contains(Rearranging.NOTE)).count();
  }
}
