package ministream.grader.explore.quiz;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.TriggerRule;
import ministream.window.StateMode;

/** A scenario, and four answers about it. One answer is right. */
record Question(Topic topic, Scenario scenario, List<Choice> choices) {
  /** For the name of each wrong belief, a clause that states it and a text that corrects it. */
  static final ResourceBundle MISCONCEPTIONS =
      ResourceBundle.getBundle(Question.class.getPackageName() + ".misconceptions");

  /**
   * One answer.
   *
   * @param beliefs the names of the one or two that lead to this answer, or none if it is right
   */
  record Choice(char letter, String text, List<String> beliefs) {
    boolean right() {
      return beliefs.isEmpty();
    }

    String feedback() {
      String held = texts(".belief").collect(joining(", and if "));
      String truth = texts(".correction").collect(joining(" "));
      return right() ? "Right." : "Your answer would be right if " + held + ". " + truth;
    }

    private Stream<String> texts(String kind) {
      return beliefs.stream().map(name -> MISCONCEPTIONS.getString(name + kind));
    }
  }

  /** The job's settings. The mode is named whenever there is a trigger. */
  String job() {
    Job job = scenario.job();
    boolean early = !job.trigger().equals(TriggerRule.NONE);
    return "Job: " + job + (early && job.mode() == StateMode.ACCUMULATING ? ", accumulating" : "");
  }

  String asks() {
    return topic.question(scenario);
  }

  /** The job, the input and the question, on a line each. */
  List<String> lines() {
    return List.of(job(), "Input: " + Topic.listed(scenario.input().stream()), asks());
  }

  /** All that a student sees of the question. */
  String text() {
    return String.join("\n", lines())
        + choices.stream().map(choice -> "\n" + choice.text()).collect(joining());
  }

  Choice answer() {
    return choices.stream().filter(Choice::right).findFirst().orElseThrow();
  }
}
