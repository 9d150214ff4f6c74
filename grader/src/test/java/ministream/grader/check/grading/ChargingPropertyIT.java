package ministream.grader.check.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.fixtures.Grading;
import ministream.grader.fixtures.Project;
import org.junit.jupiter.api.Test;

/**
 * Ruins random exercises of a solution that has mistakes already. Whatever the way, no other
 * exercise's score moves, so the sum cannot rise.
 */
class ChargingPropertyIT {
  private static final long SEED = 4711;
  private static final List<String> WATCHED = List.of("3.1", "4.3", "4.4");
  private static final Settings PARTIAL =
      Grading.settings(new Marking(true, Map.of(), PrivateTests.NONE), "1", "2", "3", "4");

  private enum Way {
    UNWRITTEN,
    THROWS,
    DOES_NOT_COMPILE,
    BREAKS_A_RULE,
    STAGE_DELETED
  }

  /** 3.1 is late by one, and 4.3 has a fault that shows only if 4.4 works. */
  private static Project withMistakes() {
    return Project.reference()
        .replace("EventTimeClock", "time <= watermark", "time < watermark")
        .replace("PaneStore", "clock.hasExpired(", "clock.isDue(");
  }

  /** Returns the exercises that it has ruined. */
  private static List<Exercise> ruin(Project project, Exercise exercise, Way way) {
    if (way == Way.STAGE_DELETED) {
      project.without(Project.course().stageOf(exercise).number());
      return Project.course().stageOf(exercise).exercises();
    }
    String failure = "throw new IllegalStateException(\"ruined\");";
    String body =
        switch (way) {
          case THROWS -> failure;
          case BREAKS_A_RULE -> "System.nanoTime(); " + failure;
          default -> "oops";
        };
    String todo =
        "throw new UnsupportedOperationException(" + Fences.todoMessage(exercise.id()) + ");";
    project
        .files()
        .forEach(
            (path, source) -> {
              String unwritten = Fences.emptied(source, exercise.id()::equals);
              project.put(path, way == Way.UNWRITTEN ? unwritten : unwritten.replace(todo, body));
            });
    return List.of(exercise);
  }

  private static Map<String, Integer> scores(Project project, Set<String> chosen)
      throws IOException {
    Map<String, Integer> scores = new TreeMap<>();
    Grading.of(project, PARTIAL, exercise -> chosen.contains(exercise.id()))
        .countedExercises()
        .forEach(exercise -> scores.put(exercise.id(), exercise.score()));
    return scores;
  }

  @Test
  void howAnExerciseFailsNeverChangesAnothersScore() throws IOException {
    Map<String, Integer> before = scores(withMistakes(), Set.copyOf(WATCHED));
    assertThat(before.get("3.1")).isLessThan(5);
    assertThat(before.get("4.3")).isLessThan(14);
    assertThat(before.get("4.4")).isEqualTo(10);

    Random random = new Random(SEED);
    List<Exercise> upstream =
        PARTIAL.countedExercises().stream().filter(it -> !it.id().startsWith("4")).toList();
    List<Way> ways = new ArrayList<>(List.of(Way.values()));
    Collections.shuffle(ways, random);
    List<Way> inFences = ways.stream().filter(way -> way != Way.STAGE_DELETED).toList();
    for (int round = 0; round < ways.size(); round++) {
      Project project = withMistakes();
      Exercise watched = Project.course().exercise(WATCHED.get(round % WATCHED.size()));
      Way inAFence = inFences.get(round % inFences.size());
      Exercise other = upstream.get(random.nextInt(upstream.size()));
      List<Exercise> ruined = new ArrayList<>(ruin(project, watched, inAFence));
      ruined.addAll(ruin(project, other, ways.get(round)));
      Map<String, Integer> expected = new TreeMap<>(before);
      ruined.forEach(exercise -> expected.put(exercise.id(), 0));

      assertThat(scores(project, expected.keySet()))
          .as("with %s %s and %s %s", watched.id(), inAFence, other.id(), ways.get(round))
          .isEqualTo(expected);
    }
  }
}
