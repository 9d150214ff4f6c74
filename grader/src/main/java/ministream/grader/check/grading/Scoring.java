package ministream.grader.check.grading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import ministream.grader.check.grading.StagePlanner.Plan;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Stage;
import ministream.grader.jvm.parent.Deadline;

/** Adds up a submission's stages into its result. */
public record Scoring(Course course, Settings settings) {

  /** Also notes the flaws in exercises that do not count. */
  Result of(
      Submission submission,
      StagePlanner planner,
      Map<Exercise, ExerciseResult> results,
      Deadline deadline)
      throws IOException {
    List<StageResult> stages = new ArrayList<>();
    List<String> notes = new ArrayList<>(submission.notes());
    for (Stage stage : course.upTo(settings.lastStage())) {
      Plan plan = planner.asHandedIn(stage);
      boolean counted = settings.counted().contains(stage);
      stages.add(StageResult.of(stage, counted, plan.status(), plan.problem(), results));
      notes.addAll(plan.notes());
      for (String id : plan.losses().keySet()) {
        if (!counted || !results.containsKey(course.exercise(id))) {
          String flaw = StageRepair.summary(plan.losses().get(id));
          notes.add(id + " does not count, and its code was left out for " + flaw);
        }
      }
    }
    return of(submission, stages, notes, deadline);
  }

  Result of(Submission submission, List<StageResult> stages, List<String> notes, Deadline deadline)
      throws IOException {
    int score = stages.stream().filter(StageResult::counted).mapToInt(StageResult::score).sum();
    boolean full =
        stages.stream()
            .filter(StageResult::counted)
            .allMatch(stage -> stage.status() == Status.PASSED);
    Status status =
        full ? Status.PASSED : Collections.max(stages.stream().map(StageResult::status).toList());
    return new Result(
        Result.FORMAT,
        submission.name(),
        status,
        score,
        maxScore(stages),
        deadline.elapsed().toMillis() / 1000.0,
        settings.seed(),
        course.id(),
        settings.fingerprint(course, submission),
        !full && deadline.hasPassed(),
        List.copyOf(notes),
        stages,
        course.notGraded());
  }

  /** The result of a submission that could not be read, or on which the grader itself failed. */
  public Result ungraded(String name, Status status, String why) throws IOException {
    List<StageResult> stages = new ArrayList<>();
    for (Stage stage : settings.counted()) {
      List<ExerciseResult> exercises = new ArrayList<>();
      for (Exercise exercise : stage.assigned(settings.tracks())) {
        exercises.add(settings.marking().scored(TestLog.unrun(exercise, Verdict.NOT_RUN, "")));
      }
      stages.add(
          new StageResult(
              stage.number(), stage.module(), stage.title(), true, status, "", exercises));
    }
    return new Result(
        Result.FORMAT,
        name,
        status,
        status == Status.GRADER_ERROR ? null : 0,
        maxScore(stages),
        0,
        settings.seed(),
        course.id(),
        "",
        false,
        List.of(why),
        stages,
        course.notGraded());
  }

  private static int maxScore(List<StageResult> stages) {
    return stages.stream().filter(StageResult::counted).mapToInt(StageResult::maxScore).sum();
  }
}
