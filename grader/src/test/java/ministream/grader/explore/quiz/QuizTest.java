package ministream.grader.explore.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.explore.quiz.Question.Choice;
import ministream.grader.io.Terminal;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuizTest {
  private static final Set<String> TRACKS = Set.of("triggers", "sessions");
  private static final List<Question> QUESTIONS =
      IntStream.range(0, Integer.getInteger("guesses", 100) * Topic.values().length)
          .mapToObj(new Quiz(1, TRACKS)::question)
          .toList();

  /** The words of questions and explanations that mean what they mean in everyday English. */
  private static final String EVERYDAY =
      """
      added afresh after an and apart are around arrival arrive arrives as at back before belongs
      by carries causes clock close collecting collects come condition corrects delayed distances
      do does each end ends extra far first follow follows for from gives go goes grouped happened
      has have hold holds how if in input is it its itself last length list long make makes mark
      marks may measures more moved name no none not now number of on one or order other out
      overlap pause possible processed regular repeats run says send setting settings share shows
      soon span start starts still such take takes that the they this time to under waiting what
      when where which will with
      """;

  @TempDir Path folder;

  @Test
  void theReferenceEngineAgreesWithTheRightChoiceAndWithNoOther() {
    for (Question question : QUESTIONS) {
      Scenario scenario = question.scenario();
      Outcome engines = EngineRun.run(scenario, scenario.job().layout().assigner());

      assertThat(question.choices())
          .as(question.text())
          .hasSize(4)
          .filteredOn(choice -> choice.text().equals(question.topic().answer(scenario, engines)))
          .containsExactly(question.answer());
    }
  }

  @Test
  void eachChoiceIsWhatSomeoneWithItsBeliefsWouldAnswer() {
    for (Question question : QUESTIONS) {
      assertThat(question.choices())
          .map(choice -> choice.beliefs().size())
          .containsExactlyInAnyOrder(0, 1, 1, 2);
      for (Choice choice : question.choices()) {
        Outcome expected = Believer.expects(question.scenario(), choice.beliefs());

        assertThat(question.topic().answer(question.scenario(), expected))
            .as("%s%n%s", question.text(), choice.beliefs())
            .isEqualTo(choice.text());
      }
    }
  }

  @Test
  void noQuestionComesTwiceAndEachIsShort() {
    assertThat(QUESTIONS.stream().limit(100L * Topic.values().length))
        .map(Question::lines)
        .doesNotHaveDuplicates();
    assertThat(QUESTIONS).allMatch(question -> question.scenario().input().size() <= 7);
  }

  @Test
  void tenQuestionsAskTenDifferentThingsInAnOrderThatDependsOnTheSeed() {
    List<List<Topic>> papers =
        IntStream.range(0, 20)
            .mapToObj(seed -> new Quiz(seed, Set.of()))
            .map(quiz -> IntStream.range(0, 10).mapToObj(at -> quiz.question(at).topic()).toList())
            .toList();

    assertThat(papers)
        .doesNotHaveDuplicates()
        .allSatisfy(
            topics ->
                assertThat(topics).doesNotHaveDuplicates().allMatch(it -> it.track().isEmpty()));
  }

  @Test
  void everyMisconceptionIsOfferedAndHasItsWords() {
    List<Choice> choices = QUESTIONS.stream().flatMap(it -> it.choices().stream()).toList();

    assertThat(
            choices.stream()
                .flatMap(choice -> choice.beliefs().stream())
                .distinct()
                .flatMap(it -> Stream.of(it + ".belief", it + ".correction")))
        .containsExactlyInAnyOrderElementsOf(Question.MISCONCEPTIONS.keySet());
    assertThat(choices).map(Choice::feedback).allMatch(text -> text.matches("[^<>&]+\\."));
  }

  @Test
  void everyWordOfAQuestionIsEverydayEnglishOrIsExplained() {
    Set<String> everyday = Set.of(EVERYDAY.strip().split("\\s+", -1));
    for (Question question : QUESTIONS.subList(0, 10 * Topic.values().length)) {
      List<Glossary.Entry> entries = Glossary.of(question.text());
      String text = question.text() + entries.stream().map(Glossary.Entry::meaning).toList();
      assertThat(text).doesNotContain("<", ">", "&");
      for (Glossary.Entry entry : entries) {
        text = text.replaceAll("\\b" + entry.word() + "[sd]?\\b", "");
      }
      assertThat(text.toLowerCase(Locale.ROOT).split("[^a-z_]+", -1))
          .filteredOn(word -> word.length() > 1)
          .isSubsetOf(everyday);
    }
  }

  private String dialogue(Quiz quiz, int count, String typed, Map<String, String> environment)
      throws IOException {
    StringWriter out = new StringWriter();
    BufferedReader keys =
        new BufferedReader(new StringReader(typed)) {
          @Override
          public String readLine() throws IOException {
            String line = super.readLine();
            out.append(line == null ? "" : line).append('\n'); // A terminal shows what is typed.
            return line;
          }
        };
    Terminal terminal = new Terminal(out, out, "", environment);
    boolean allRight = new Dialogue(quiz, terminal, keys, folder.resolve("quiz.html")).ask(count);
    return out + "all right: " + allRight;
  }

  @Test
  void aWrongAnswerIsExplainedAndItsBeliefIsAskedAboutAgain() throws IOException {
    Quiz twin = new Quiz(3, Set.of());
    Question first = twin.question(0);
    Choice wrong =
        first.choices().stream().filter(choice -> !choice.right()).findFirst().orElseThrow();
    Question again = twin.about(first.topic(), wrong.beliefs().get(0));
    String typed =
        "x\n?\n\n%s\nt\n\n%s\n%s\n"
            .formatted(wrong.letter(), again.answer().letter(), twin.question(1).answer().letter());

    assertThat(again.choices()).flatMap(Choice::beliefs).contains(wrong.beliefs().get(0));
    assertThat(dialogue(new Quiz(3, Set.of()), 5, typed, Map.of()))
        .containsSubsequence(
            "about windows, which stage 4 teaches",
            first.asks(),
            "- window: a span of timestamps",
            first.asks(),
            wrong.feedback(),
            "By the rules:",
            ": joins ",
            again.job(),
            "Right.",
            "Question 2 of 5",
            "Right.",
            "1 of 2 right",
            "all right: false");
    assertThat(folder.resolve("quiz.html")).content().contains("<svg");
  }

  @ParameterizedTest
  @ValueSource(ints = {80, 50, 30})
  void everythingFitsTheTerminal(int width) throws IOException {
    String shown =
        dialogue(
            new Quiz(4, TRACKS), 18, "?\n\n" + "a\n\n".repeat(54), Map.of("COLUMNS", "" + width));

    assertThat(shown).contains("Question 18 of 18");
    assertThat(shown.lines()).allMatch(line -> line.length() <= width);
    if (width == 80) {
      assertThat(shown.split("(?m)^(a, b, c or d|Press Enter.*): .*$", -1))
          .as("what is shown between two prompts")
          .allMatch(screen -> screen.lines().count() <= 24);
    }
  }
}
