package ministream.grader.teach.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.PrivateTests;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Status;
import ministream.grader.check.grading.Verdict;
import ministream.tests.report.Comparison;

/** What {@code feedback.html} shows a student. */
record FeedbackPage(Mark mark, Part counted, Part uncounted) {
  record Part(List<Table> stages) {}

  record Table(StageResult stage, List<Line> lines) {}

  /** An element of the input, or its end, and what came out then. */
  record Step(
      String number, String input, List<String> expected, List<String> actual, boolean first) {}

  static FeedbackPage of(Mark mark, Function<String, Optional<String>> timelines) {
    Row row = mark.row();
    return new FeedbackPage(mark, part(row, true, timelines), part(row, false, timelines));
  }

  public String name() {
    return mark.title();
  }

  public List<String> notes() {
    return Notes.forStudents(mark.row()).toList();
  }

  /** What to do about a submission that was not graded, or empty. */
  public String advice() {
    return switch (mark.result().status()) {
      case UNREADABLE -> "Nothing could be graded. Hand in the file that ./de zip writes.";
      case GRADER_ERROR -> "This says nothing about your code. Ask for it to be graded again.";
      default -> "";
    };
  }

  /** A stage that does not count is shown only if something in it went wrong. */
  private static Part part(Row row, boolean counted, Function<String, Optional<String>> timelines) {
    Result result = row.result();
    Function<ExerciseResult, Line> line = exercise -> new Line(exercise, row.findings(), timelines);
    return new Part(
        result.stages().stream()
            .filter(stage -> Row.isScored(result) && stage.counted() == counted)
            .filter(stage -> counted || wentWrong(stage))
            .map(stage -> new Table(stage, stage.exercises().stream().map(line).toList()))
            .toList());
  }

  /** A stage that was not handed in has failed without having run. */
  private static boolean wentWrong(StageResult stage) {
    return stage.status() != Status.PASSED
        && (stage.status() != Status.FAILED || stage.problem().isEmpty());
  }

  /** An exercise, with what was found in its submission. */
  record Line(
      ExerciseResult exercise, Findings findings, Function<String, Optional<String>> timelines) {
    public String outcome() {
      return missingFiles().isPresent() ? "never received" : Notes.outcomeOf(exercise);
    }

    public boolean isLoss() {
      return !exercise.passed() && exercise.verdict() != Verdict.NOT_RUN;
    }

    public int lost() {
      return exercise.points() - exercise.score();
    }

    /** False if it is unwritten, so that its failure is only the starter's TODO. */
    public boolean ran() {
      return exercise.verdict() != Verdict.NOT_STARTED;
    }

    public RuleTable rules() {
      return new RuleTable(exercise);
    }

    /** Whether the tests in a workspace show the failure too. */
    public boolean repeatable() {
      return missingFiles().isEmpty() && !PrivateTests.isPrivate(exercise.failedTest());
    }

    /** The compiler points at a place in a line, so its lines must not wrap. */
    public boolean quotesCode() {
      return exercise.verdict() == Verdict.COMPILE_ERROR;
    }

    /** SVG, or empty. */
    public String timeline() {
      return exercise.scenario().isEmpty() ? "" : timelines.apply(exercise.scenario()).orElse("");
    }

    public String advice() {
      if (missingFiles().isPresent()) {
        return "Hand in the file that ./de zip writes. Yours lacks " + missingFiles().get() + ".";
      }
      if (PrivateTests.isPrivate(exercise.failedTest())) {
        return "Your code passes the workspace's tests, but not one of your instructor's."
            + " Read the lesson's rules again with that test's name in mind.";
      }
      return switch (exercise.verdict()) {
        case NOT_STARTED -> "Write it.";
        case WAITING -> "Write the earlier exercise that it needs.";
        case TIMEOUT -> "Look for a loop that does not end, in the method that is named below.";
        case CRASHED -> "Look for something that grows without end.";
        case COMPILE_ERROR -> "Make it compile.";
        case RULE_VIOLATION -> "Take out what a stage may not use.";
        default -> "Mend the failure below.";
      };
    }

    /** What its failure says below the table, such as where else to look. */
    public String afterTheTable() {
      String table = exercise.mismatch().explain(exercise.id(), exercise.failedTest());
      return exercise
          .failure()
          .lines()
          .skip(table.lines().count())
          .collect(Collectors.joining(" "))
          .strip();
    }

    /** The rows of the counterexample's table. The exercise must have one. */
    public List<Step> steps() {
      Comparison table = exercise.mismatch().comparison();
      int end = table.input().size();
      int first = table.firstDifference().orElse(-1);
      return IntStream.rangeClosed(0, end)
          .filter(at -> at < end || !table.expected().get(at).isEmpty() || at == first)
          .mapToObj(
              at ->
                  new Step(
                      at < end ? String.valueOf(at) : "",
                      at < end ? table.input().get(at) : "end of input",
                      table.expected().get(at),
                      table.actual().get(at),
                      at == first))
          .toList();
    }

    private Optional<String> missingFiles() {
      return Optional.ofNullable(findings.missing().get(exercise.id()))
          .filter(any -> !ran())
          .map(files -> String.join(", ", files));
    }
  }
}
