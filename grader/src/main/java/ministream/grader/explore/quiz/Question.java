package ministream.grader.explore.quiz;

import java.util.List;
import java.util.Optional;
import ministream.tests.scenario.Scenario;

/** A scenario, and what the oracle and some misconceptions answer about it. */
record Question(Topic topic, Scenario scenario, List<Choice> choices) {
  /**
   * One answer.
   *
   * @param misconception empty for the right one
   */
  record Choice(char letter, String text, Optional<Misconception> misconception) {
    boolean right() {
      return misconception.isEmpty();
    }

    String feedback() {
      return misconception.map(Misconception::feedback).orElse("Right.");
    }
  }

  List<String> lines() {
    return topic.lines(scenario);
  }

  Choice answer() {
    return choices.stream().filter(Choice::right).findFirst().orElseThrow();
  }
}
