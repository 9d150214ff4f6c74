package ministream.grader.explore.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ministream.grader.explore.quiz.Question.Choice;
import ministream.grader.io.Terminal;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class QuizTest {
  private static final Set<String> TRACKS = Set.of("triggers", "sessions");
  private static final int EACH = 300;
  private static final List<Question> QUESTIONS =
      IntStream.range(0, EACH * Topic.values().length)
          .mapToObj(new Quiz(1, TRACKS)::question)
          .toList();

  private static long shorterChoicesOf(Question question) {
    int length = question.answer().text().length();
    return question.choices().stream().filter(choice -> choice.text().length() < length).count();
  }

  @Test
  void theReferenceEngineAgreesWithTheRightChoiceAndWithNoOther() {
    for (Question question : QUESTIONS) {
      String engines =
          question
              .topic()
              .answer(
                  question.scenario(),
                  EngineRun.run(
                      question.scenario(), question.scenario().job().layout().assigner()));

      assertThat(question.choices())
          .as("%s", question.lines())
          .hasSize(3)
          .filteredOn(choice -> choice.text().equals(engines))
          .containsExactly(question.answer());
    }
  }

  @Test
  void noQuestionComesTwiceAndEachIsShort() {
    assertThat(QUESTIONS).extracting(Question::lines).doesNotHaveDuplicates();
    assertThat(QUESTIONS).allMatch(question -> question.scenario().input().size() <= 8);
  }

  @ParameterizedTest
  @EnumSource
  void neitherPlaceNorLengthTellsTheRightChoice(Topic topic) {
    for (Function<Question, Object> hint :
        List.<Function<Question, Object>>of(
            question -> question.answer().letter(), QuizTest::shorterChoicesOf)) {
      assertThat(
              QUESTIONS.stream()
                  .filter(question -> question.topic() == topic)
                  .collect(Collectors.groupingBy(hint, Collectors.counting()))
                  .values())
          .hasSize(3)
          .allSatisfy(count -> assertThat(count).isBetween(EACH / 4L, EACH * 5L / 12));
    }
  }

  @Test
  void eachMisconceptionHasWordsAndCanBeAskedAboutInEachOfItsTopics() {
    Quiz quiz = new Quiz(2, TRACKS);
    for (Misconception belief : Misconception.ALL) {
      assertThat(belief.feedback()).endsWith(".").doesNotContain("<", ">", "&");
      for (Topic topic : belief.topics()) {
        assertThat(quiz.about(topic, Optional.of(belief)).choices())
            .extracting(Choice::misconception)
            .contains(Optional.of(belief));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "remainder-for-negative-times|WINDOWS|5|5|0|-7|[-5,0)",
        "includes-its-end|WINDOWS|10|10|0|10|[0,10); [10,20)",
        "one-window-an-event|WINDOWS|10|5|0|7|[5,15)",
        "fires-at-end-minus-one|FIRING|10|10|0|3 w9|a [0,10) = [3]",
        "lateness-delays-the-firing|FIRING|10|10|5|3 w12|none",
        "end-of-input-fires-everything|FIRING|10|10|0|3 w2|a [0,10) = [3]",
        "behind-the-watermark-is-late|LATE|10|10|0|w5 3 7|a@3",
        "one-expired-window-makes-it-late|LATE|10|5|0|w10 7|a@7",
        "an-expired-window-is-reopened|LAST_RESULT|10|5|0|7 w12 8|[8]",
        "each-firing-holds-only-what-is-new|LAST_RESULT|10|10|5|3 w10 4|[4]"
      })
  void aMisconceptionGivesTheAnswerThatItsNameSays(
      String id, Topic topic, long size, long slide, long lateness, String steps, String answer) {
    List<Step> input = new ArrayList<>();
    for (String step : steps.split(" ", -1)) {
      long time = Long.parseLong(step.replace("w", ""));
      input.add(
          step.startsWith("w")
              ? new Step.WatermarkAt(time)
              : new Step.Arrival(Literal.of("a"), time, Literal.of(time)));
    }
    if (topic == Topic.WINDOWS) {
      input.add(new Step.WatermarkAt(Long.MAX_VALUE));
    }
    Layout layout = size == slide ? Layout.tumbling(size, 0) : Layout.sliding(size, slide, 0);
    Scenario scenario = new Scenario("", Job.of(layout, lateness), input);
    Misconception belief =
        Misconception.ALL.stream().filter(one -> one.id().equals(id)).findAny().orElseThrow();

    assertThat(topic.answer(scenario, belief.outcomeOf(scenario))).isEqualTo(answer);
    assertThat(topic.answer(scenario, BatchOracle.run(scenario))).isNotEqualTo(answer);
  }

  @Test
  void aWrongAnswerIsExplainedAndItsBeliefIsAskedAboutAgain(@TempDir Path folder)
      throws IOException {
    Quiz twin = new Quiz(3, Set.of());
    Question first = twin.question(0);
    Choice wrong =
        first.choices().stream().filter(choice -> !choice.right()).findFirst().orElseThrow();
    Question again = twin.about(first.topic(), wrong.misconception());
    String typed =
        "x\n%s\nt\n\n%s\n%s\n"
            .formatted(wrong.letter(), again.answer().letter(), twin.question(1).answer().letter());
    StringWriter out = new StringWriter();
    Path timeline = folder.resolve("target/quiz.html");

    boolean allRight =
        new Dialogue(
                new Quiz(3, Set.of()),
                new Terminal(out, out, "", Map.of()),
                new BufferedReader(new StringReader(typed)),
                timeline)
            .ask(5);

    assertThat(allRight).isFalse();
    assertThat(out.toString())
        .containsSubsequence(
            first.lines().get(1),
            wrong.feedback(),
            "first difference",
            again.lines().get(1),
            "Right.",
            "Question 2 of 5",
            "Right.",
            "1 of 2 right");
    assertThat(timeline).content().contains("<svg");
  }
}
