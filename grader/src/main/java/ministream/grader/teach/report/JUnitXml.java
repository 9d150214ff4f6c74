package ministream.grader.teach.report;

import java.util.Set;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.StageResult;
import ministream.grader.check.grading.Verdict;
import ministream.grader.io.Xml;

/**
 * A result as CI servers read it: each stage is a suite, and each exercise is a test case. The
 * schema requires a time for each case. That time is 0, since only the whole run is timed.
 */
final class JUnitXml {
  private JUnitXml() {}

  static String of(Result result) {
    Xml xml = new Xml();
    xml.open("testsuites").with("name", result.submission()).with("time", result.seconds());
    for (StageResult stage : result.stages()) {
      long errors = stage.exercises().stream().filter(JUnitXml::isError).count();
      long lost = stage.exercises().stream().filter(exercise -> !exercise.passed()).count();
      xml.open("testsuite").with("name", stage.module()).with("tests", stage.exercises().size());
      xml.with("failures", lost - errors).with("errors", errors).with("skipped", 0);
      for (ExerciseResult exercise : stage.exercises()) {
        xml.open("testcase").with("classname", stage.module());
        xml.with("name", exercise.id() + " " + exercise.title()).with("time", 0);
        if (!exercise.passed()) {
          String why = exercise.failure() + stage.problem();
          xml.open(isError(exercise) ? "error" : "failure");
          xml.with("message", exercise.verdict().label()).with("type", exercise.verdict().label());
          xml.text(why.isEmpty() ? String.join("\n", result.notes()) : why).close();
        }
        if (!exercise.remark().isEmpty()) {
          xml.open("system-out").text(exercise.remark()).close();
        }
        xml.close();
      }
      xml.close();
    }
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + xml.finish();
  }

  private static boolean isError(ExerciseResult exercise) {
    return !exercise.passed()
        && !Set.of(Verdict.FAILED, Verdict.NOT_STARTED, Verdict.WAITING)
            .contains(exercise.verdict());
  }
}
