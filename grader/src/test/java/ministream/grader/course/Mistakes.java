package ministream.grader.course;

import java.util.ArrayList;
import java.util.List;
import ministream.grader.course.Mistake.Gravity;
import ministream.grader.fixtures.HintedSolution;
import ministream.grader.fixtures.Project;

/**
 * A list of wrong solutions, which a subclass fills in its constructor. Each method adds one, and
 * returns a solution for the caller to spoil: the given one, or else the exercise's hinted one.
 */
abstract class Mistakes {
  private final List<Mistake> all = new ArrayList<>();

  final List<Mistake> all() {
    return List.copyOf(all);
  }

  final Project essential(String exercise, String name, String caughtBy) {
    return essential(exercise, name, caughtBy, HintedSolution.of(exercise));
  }

  final Project essential(String exercise, String name, String caughtBy, Project solution) {
    all.add(new Mistake(exercise, name, Gravity.ESSENTIAL, caughtBy, solution));
    return solution;
  }

  final Project slight(String exercise, String name, String caughtBy) {
    return slight(exercise, name, caughtBy, HintedSolution.of(exercise));
  }

  final Project slight(String exercise, String name, String caughtBy, Project solution) {
    all.add(new Mistake(exercise, name, Gravity.SLIGHT, caughtBy, solution));
    return solution;
  }
}
