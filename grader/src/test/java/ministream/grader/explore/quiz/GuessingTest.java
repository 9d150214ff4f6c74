package ministream.grader.explore.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import ministream.grader.explore.quiz.Question.Choice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Guesses from the choices alone. {@code -Dguesses=20000} asks more, and prints the best guess. */
class GuessingTest {
  private static final int EACH = Integer.getInteger("guesses", 400);
  private static final double CHANCE = 0.25;

  /** Gives each choice a number. The guess is the choice with the highest. */
  private interface Guess extends ToDoubleBiFunction<Question, Choice> {}

  private static final Map<String, Guess> MEASURES =
      Map.of(
          "position", (question, choice) -> choice.letter(),
          "length", (question, choice) -> choice.text().length(),
          "value", (question, choice) -> sumOfNumbers(choice.text()),
          "likeness", GuessingTest::likeness);

  @ParameterizedTest
  @EnumSource
  void noGuessBeatsChanceByMoreThanATenth(Topic topic) {
    Map<String, Double> shares = sharesRight(questions(1, topic), questions(2, topic));

    if (System.getProperty("guesses") != null) {
      System.out.println(
          topic + " " + shares.entrySet().stream().max(Map.Entry.comparingByValue()));
    }
    assertThat(shares)
        .allSatisfy((guess, share) -> assertThat(share).as(guess).isLessThan(CHANCE + 0.1));
  }

  @Test
  void theGuessesDoFindAPatternIfThereIsOne() {
    List<Question> biased =
        questions(3, Topic.TYPES).stream()
            .filter(question -> question.answer().text().contains(";"))
            .toList();

    assertThat(sharesRight(biased.subList(0, 80), biased.subList(80, biased.size())))
        .hasEntrySatisfying("highest length", share -> assertThat(share).isGreaterThan(0.4))
        .hasEntrySatisfying("table of shapes", share -> assertThat(share).isGreaterThan(0.4));
  }

  private static List<Question> questions(long seed, Topic topic) {
    Quiz quiz = new Quiz(seed, Set.of());
    return Stream.generate(() -> quiz.about(topic)).limit(EACH).toList();
  }

  private static Map<String, Double> sharesRight(List<Question> studied, List<Question> asked) {
    Map<String, Guess> guesses = new HashMap<>();
    MEASURES.forEach(
        (name, measure) -> {
          guesses.put("highest " + name, measure);
          guesses.put("lowest " + name, (q, choice) -> -measure.applyAsDouble(q, choice));
          guesses.put("middle " + name, (q, choice) -> -Math.abs(rank(measure, q, choice) - 1.5));
          guesses.put("table of " + name, learnt(studied, (q, choice) -> rank(measure, q, choice)));
        });
    guesses.put("table of texts", learnt(studied, (q, choice) -> choice.text()));
    guesses.put("table of shapes", learnt(studied, (q, choice) -> shape(choice)));
    guesses.put(
        "table of shapes among the others",
        learnt(
            studied,
            (q, choice) ->
                shape(choice) + q.choices().stream().map(GuessingTest::shape).sorted().toList()));
    Map<String, Double> shares = new TreeMap<>();
    guesses.forEach(
        (name, guess) ->
            shares.put(name, asked.stream().mapToDouble(q -> hit(guess, q)).sum() / asked.size()));
    return shares;
  }

  /** How likely a guess is to be right. It tosses a coin between choices that it rates alike. */
  private static double hit(Guess guess, Question question) {
    List<Double> ratings =
        question.choices().stream().map(it -> guess.applyAsDouble(question, it)).toList();
    double right = ratings.get(question.answer().letter() - 'a');
    return ratings.stream().anyMatch(rating -> rating > right)
        ? 0
        : 1.0 / ratings.stream().filter(rating -> rating >= right).count();
  }

  /** Rates a choice by how often the studied choices with the same feature were right. */
  private static Guess learnt(
      List<Question> studied, BiFunction<Question, Choice, Object> feature) {
    Map<Object, Double> seen = new HashMap<>();
    Map<Object, Double> right = new HashMap<>();
    for (Question question : studied) {
      question.choices().forEach(it -> seen.merge(feature.apply(question, it), 1.0, Double::sum));
      right.merge(feature.apply(question, question.answer()), 1.0, Double::sum);
    }
    return (question, choice) -> {
      Object key = feature.apply(question, choice);
      return (right.getOrDefault(key, 0.0) + CHANCE) / (seen.getOrDefault(key, 0.0) + 1);
    };
  }

  private static long rank(Guess measure, Question question, Choice choice) {
    double own = measure.applyAsDouble(question, choice);
    return question.choices().stream()
        .filter(it -> measure.applyAsDouble(question, it) < own)
        .count();
  }

  private static final Map<String, List<String>> TOKENS = new HashMap<>();

  private static List<String> tokens(String text) {
    return TOKENS.computeIfAbsent(text, any -> List.of(text.split("[^\\w-]+", -1)));
  }

  private static String shape(Choice choice) {
    return choice.text().replaceAll("\\d+", "0");
  }

  private static double sumOfNumbers(String text) {
    return tokens(text).stream()
        .filter(token -> !token.isEmpty() && Character.isDigit(token.charAt(token.length() - 1)))
        .mapToLong(Long::parseLong)
        .sum();
  }

  /** The share of words and numbers that a choice has in common with each choice, summed. */
  private static double likeness(Question question, Choice choice) {
    Set<String> own = new HashSet<>(tokens(choice.text()));
    double sum = 0;
    for (Choice other : question.choices()) {
      Set<String> theirs = new HashSet<>(tokens(other.text()));
      long common = theirs.stream().filter(own::contains).count();
      sum += (double) common / (own.size() + theirs.size() - common);
    }
    return sum;
  }
}
