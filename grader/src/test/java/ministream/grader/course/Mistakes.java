package ministream.grader.course;

import java.util.ArrayList;
import java.util.List;
import ministream.grader.fixtures.HintedSolution;
import ministream.grader.fixtures.Project;

/** A list of wrong solutions, which a subclass fills in its constructor. */
abstract class Mistakes {
  private final List<Mistake> all = new ArrayList<>();

  final List<Mistake> all() {
    return List.copyOf(all);
  }

  /** Adds a mistake, and returns the exercise's hinted solution for the caller to spoil. */
  final Project wrong(String exercise, String name, String caughtBy) {
    return wrong(exercise, name, caughtBy, HintedSolution.of(exercise));
  }

  /** Adds a mistake, and returns the given solution for the caller to spoil. */
  final Project wrong(String exercise, String name, String caughtBy, Project solution) {
    all.add(new Mistake(exercise, name, caughtBy, solution));
    return solution;
  }
}
