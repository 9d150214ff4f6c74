package ministream.grader.explore.quiz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import ministream.grader.explore.quiz.Question.Choice;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Scenario;

/**
 * Makes up questions. The same seed and tracks give the same questions.
 *
 * <p>A question starts as four scenarios that differ in two details. Their four right answers are
 * the choices. Only then is one scenario drawn to be asked. So each choice is equally likely to be
 * right, and no guess from the choices alone can beat chance.
 */
public final class Quiz {
  /** The most questions in one quiz, over all its variants. */
  public static final int MOST_QUESTIONS = 3000;

  private static final int CHOICES = 4;

  /** After so many tries, a question may be one that was asked before. */
  private static final int PATIENCE = 50;

  private final Random random;
  private final List<Topic> topics = new ArrayList<>(List.of(Topic.values()));
  private final List<Topic> places = new ArrayList<>();
  private final Set<Scenario> asked = new HashSet<>();

  /** One of a question's four scenarios. */
  private record Version(
      int number, Scenario scenario, String answer, List<Misconception> beliefs) {
    /** The beliefs that lead from this scenario to the other's answer: one for each fork. */
    List<Misconception> beliefsLeadingTo(Version other) {
      return IntStream.range(0, beliefs.size())
          .filter(fork -> ((number ^ other.number) >> fork & 1) == 1)
          .mapToObj(beliefs::get)
          .distinct()
          .toList();
    }
  }

  public Quiz(long seed, Set<String> tracks) {
    // Random alone would begin alike for seeds that are close together.
    this.random = new Random(new SplittableRandom(seed).nextLong());
    topics.removeIf(topic -> !topic.track().isEmpty() && !tracks.contains(topic.track()));
  }

  /**
   * A question for this place in a paper, counted from 0. A place keeps its topic. Every topic
   * comes once before any comes again, and the tracks' topics come first.
   */
  Question question(int place) {
    while (places.size() <= place) {
      Collections.shuffle(topics, random);
      topics.sort(Comparator.comparing(topic -> topic.track().isEmpty()));
      places.addAll(topics);
    }
    return about(places.get(place));
  }

  /** Another question of a topic, in which this belief again leads to a wrong choice. */
  Question about(Topic topic, Misconception belief) {
    while (true) {
      Question question = about(topic);
      if (question.choices().stream().anyMatch(choice -> choice.beliefs().contains(belief))) {
        return question;
      }
    }
  }

  Question about(Topic topic) {
    List<Version> versions = fourVersions(topic);
    Collections.shuffle(versions, random);
    Version chosen = versions.get(random.nextInt(CHOICES));
    asked.add(chosen.scenario());
    List<Choice> choices = new ArrayList<>();
    for (Version version : versions) {
      char letter = (char) ('a' + choices.size());
      choices.add(new Choice(letter, version.answer(), chosen.beliefsLeadingTo(version)));
    }
    return new Question(topic, chosen.scenario(), choices);
  }

  /** Tries new numbers until the four answers differ and none of the scenarios has been asked. */
  private List<Version> fourVersions(Topic topic) {
    for (int tries = 0; ; tries++) {
      long seed = random.nextLong();
      List<Version> versions = new ArrayList<>();
      for (int number = 0; number < CHOICES; number++) {
        Sketch sketch = new Sketch(seed, number);
        Scenario scenario = topic.scenario.apply(sketch);
        String answer = topic.answer(scenario, BatchOracle.run(scenario));
        versions.add(new Version(number, scenario, answer, sketch.beliefs));
      }
      if (versions.stream().map(Version::answer).distinct().count() == CHOICES
          && (tries > PATIENCE || versions.stream().noneMatch(it -> asked.contains(it.scenario)))) {
        return versions;
      }
    }
  }
}
