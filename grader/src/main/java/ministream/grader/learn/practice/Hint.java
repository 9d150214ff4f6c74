package ministream.grader.learn.practice;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ResourceBundle;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.RuleResult;
import ministream.grader.check.grading.Verdict;
import ministream.grader.course.Exercise;
import ministream.grader.course.Rule;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.BadInput;
import ministream.grader.io.MachineFault;
import ministream.grader.io.Terminal;
import ministream.grader.learn.workspace.State;
import ministream.grader.learn.workspace.Workspace;

/**
 * One of an exercise's hints. Level 1 says how to begin. So when an exercise is nearly finished, a
 * hint on the rule that fails takes the place of level 1.
 *
 * @param exercise in the version that fits the workspace
 * @param rule the rule that the hint is about, if it is about one
 */
public record Hint(Exercise exercise, int level, Optional<Rule> rule) {
  /**
   * The folder has a file for each exercise, with the level of the last hint and the id of the rule
   * that failed then. The folder's last name is the version of this layout.
   */
  private static final String FOLDER = ".ministream/hints/v1";

  /** Longer lines are hard to read, also in a wide terminal. */
  private static final int WIDEST = 80;

  public Hint {
    if (!exercise.hints().isEmpty() && level > exercise.hints().size()) {
      throw new BadInput("this handout's hints end at level " + exercise.hints().size());
    }
  }

  /**
   * The hint after the last one that was given, or the hint of a chosen level.
   *
   * @param result how the exercise did, if it could be tested
   */
  public static Hint next(
      Workspace workspace,
      Exercise asked,
      Optional<ExerciseResult> result,
      Optional<Integer> chosen)
      throws IOException {
    Exercise exercise = workspace.versionOf(asked);
    int levels = exercise.hints().size();
    Optional<Rule> rule = result.flatMap(outcome -> failingRule(exercise, outcome));
    String suffix = " " + rule.map(Rule::id).orElse("");
    Path file = workspace.root().resolve(FOLDER).resolve(exercise.id());
    String last = Files.isRegularFile(file) ? Files.readString(file, ISO_8859_1) : "";
    int given = last.matches("[1-9] .*") && last.endsWith(suffix) ? last.charAt(0) - '0' : 0;
    int level = chosen.orElse(given < levels ? given + 1 : rule.isPresent() ? 1 : levels);
    Hint hint = new Hint(exercise, level, rule.filter(any -> level == 1 && chosen.isEmpty()));
    try {
      if (Files.exists(workspace.root().resolve(State.FILE))) {
        AtomicFile.write(file, level + suffix);
      }
    } catch (MachineFault e) {
      // A workspace that is read-only, or whose disk is full, still gets this hint.
    }
    return hint;
  }

  /** Whether the hint is still about what fails. */
  boolean fits(ExerciseResult failure) {
    return failure.id().equals(exercise.id())
        && (rule.isEmpty() || rule.equals(failingRule(exercise, failure)));
  }

  public boolean isLast() {
    return level >= exercise.hints().size();
  }

  public String text(int width) {
    int levels = exercise.hints().size();
    if (levels == 0) {
      return "This handout has no hints.";
    }
    String which = "hint " + level + " of " + levels;
    String text = exercise.hints().get(level - 1);
    if (rule.isPresent()) {
      which = "a hint on the rule that fails";
      // The advice says as much as a hint of level 2, so a handout without that level lacks it.
      text = rule.get().name() + "." + (levels < 2 ? "" : "\n" + adviceOn(exercise, rule.get()));
    }
    String heading = "%s %s, %s:\n".formatted(exercise.id(), exercise.title(), which);
    return Terminal.wrapped(heading + text.indent(2).stripTrailing(), Math.min(WIDEST, width));
  }

  /** The rule whose test fails, if some tests pass and the test has not run into a TODO. */
  private static Optional<Rule> failingRule(Exercise exercise, ExerciseResult result) {
    if (result.passedTests().isEmpty()
        || List.of(Verdict.NOT_STARTED, Verdict.WAITING).contains(result.verdict())) {
      return Optional.empty();
    }
    return result.rules().stream()
        .filter(rule -> !rule.earned() && !rule.unchecked())
        .map(RuleResult::name)
        .flatMap(name -> exercise.rules().stream().filter(rule -> rule.name().equals(name)))
        .findFirst();
  }

  static String adviceOn(Exercise exercise, Rule rule) {
    String own = exercise.id() + "." + rule.id();
    return advice().getString(advice().containsKey(own) ? own : rule.id());
  }

  static ResourceBundle advice() {
    return ResourceBundle.getBundle(Hint.class.getPackageName() + ".rule-hints");
  }
}
