package ministream.grader.explore.quiz;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import ministream.grader.explore.quiz.Question.Choice;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Scenario;

/** Makes up questions, none twice. The same seed and tracks give the same ones. */
public final class Quiz {
  /** The most questions in one quiz, over all its variants. */
  public static final int MOST_QUESTIONS = 3000;

  private static final int CHOICES = 3;

  /** After so many scenarios, a question may repeat, and its right choice have any length. */
  private static final int PATIENCE = 5000;

  private final Random random;
  private final List<Topic> topics;
  private final Set<Scenario> asked = new HashSet<>();

  public Quiz(long seed, Set<String> tracks) {
    this.random = new Random(new SplittableRandom(seed).nextLong()); // Near seeds begin alike.
    this.topics = Topic.with(tracks);
  }

  /** A question for this place in a paper, counted from 0. The place decides its topic. */
  Question question(int place) {
    return about(topics.get(place % topics.size()), Optional.empty());
  }

  /**
   * A question, with a choice for this misconception if one is given. It is drawn first whether the
   * right choice will be the shortest, the longest or between, so that length says nothing.
   */
  Question about(Topic topic, Optional<Misconception> wanted) {
    int shorterChoices = random.nextInt(CHOICES);
    List<Misconception> beliefs = new ArrayList<>(Misconception.ALL);
    beliefs.removeIf(belief -> !belief.topics().contains(topic));
    for (int tries = 0; ; tries++) {
      Scenario scenario = topic.scenario(random);
      Collections.shuffle(beliefs, random);
      wanted.ifPresent(belief -> Collections.swap(beliefs, 0, beliefs.indexOf(belief)));
      Map<String, Optional<Misconception>> answers = new LinkedHashMap<>();
      String right = topic.answer(scenario, BatchOracle.run(scenario));
      answers.put(right, Optional.empty());
      int[] room = {shorterChoices, 0, CHOICES - 1 - shorterChoices}; // Shorter, as long, longer.
      for (Misconception belief : beliefs) {
        String text = topic.answer(scenario, belief.outcomeOf(scenario));
        int side = Integer.signum(text.length() - right.length()) + 1;
        if ((room[side] > 0 || tries > PATIENCE)
            && answers.putIfAbsent(text, Optional.of(belief)) == null) {
          room[side]--;
        }
        if (answers.size() == CHOICES || (wanted.isPresent() && answers.size() == 1)) {
          break;
        }
      }
      if (answers.size() == CHOICES && (asked.add(scenario) || tries > PATIENCE)) {
        return new Question(topic, scenario, shuffled(answers));
      }
    }
  }

  private List<Choice> shuffled(Map<String, Optional<Misconception>> answers) {
    List<String> texts = new ArrayList<>(answers.keySet());
    Collections.shuffle(texts, random);
    return texts.stream()
        .map(text -> new Choice((char) ('a' + texts.indexOf(text)), text, answers.get(text)))
        .toList();
  }
}
