package ministream.grader.learn.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import ministream.grader.course.Exercise;
import ministream.grader.course.Rule;
import ministream.grader.fixtures.Project;
import org.junit.jupiter.api.Test;

class RuleHintsTest {
  @Test
  void eachRuleHasAdviceAndEachAdviceHasARule() throws IOException {
    List<String> keys = new ArrayList<>();
    for (Exercise exercise : Project.course().exercises()) {
      for (Rule rule : exercise.rules()) {
        keys.addAll(List.of(rule.id(), exercise.id() + "." + rule.id()));
        assertThat(Hint.adviceOn(exercise, rule)).as(exercise.id() + " " + rule).isNotBlank();
      }
    }

    assertThat(Hint.advice().keySet()).isSubsetOf(keys);
  }
}
