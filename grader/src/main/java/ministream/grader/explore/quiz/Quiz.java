package ministream.grader.explore.quiz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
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

  private static final List<Integer> VERSIONS = List.of(0, 1, 2, 3);

  /** After so many tries, a question may be one that was asked before. */
  private static final int PATIENCE = 50;

  private final Random random;
  private final List<Topic> topics = new ArrayList<>(List.of(Topic.values()));
  private final List<Topic> places = new ArrayList<>();
  private final Set<Scenario> asked = new HashSet<>();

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
  Question about(Topic topic, String belief) {
    while (true) {
      Question question = about(topic);
      if (question.choices().stream().anyMatch(choice -> choice.beliefs().contains(belief))) {
        return question;
      }
    }
  }

  /** Tries new numbers until the four answers differ and none of the scenarios has been asked. */
  Question about(Topic topic) {
    for (int tries = 0; ; tries++) {
      long seed = random.nextLong();
      List<Sketch> sketches = VERSIONS.stream().map(it -> new Sketch(seed, it)).toList();
      List<Scenario> scenarios = sketches.stream().map(topic.scenario).toList();
      List<String> answers =
          scenarios.stream().map(it -> topic.answer(it, BatchOracle.run(it))).toList();
      boolean fresh = tries > PATIENCE || Collections.disjoint(asked, scenarios);
      if (fresh && Set.copyOf(answers).size() == answers.size()) {
        int chosen = random.nextInt(VERSIONS.size());
        asked.add(scenarios.get(chosen));
        return new Question(topic, scenarios.get(chosen), shuffled(answers, sketches.get(chosen)));
      }
    }
  }

  private List<Choice> shuffled(List<String> answers, Sketch chosen) {
    List<Integer> order = new ArrayList<>(VERSIONS);
    Collections.shuffle(order, random);
    return order.stream()
        .map(
            it ->
                new Choice(
                    (char) ('a' + order.indexOf(it)), answers.get(it), chosen.beliefsLeadingTo(it)))
        .toList();
  }
}
