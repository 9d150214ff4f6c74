package ministream.grader.explore.quiz;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import ministream.grader.explore.quiz.Question.Choice;
import ministream.grader.explore.replay.Replayed;
import ministream.grader.explore.timeline.Gallery;
import ministream.grader.io.Terminal;
import ministream.tests.report.Comparison;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Scenario;

/**
 * Asks a learner, and explains each wrong answer.
 *
 * @param timeline where a question's timeline is written if it is asked for
 */
public record Dialogue(Quiz quiz, Terminal terminal, BufferedReader typed, Path timeline) {
  private static final int MOST_REPEATS = 2;

  /** Asks until the count, q or the end of the input, and returns whether no answer was wrong. */
  public boolean ask(int count) throws IOException {
    terminal.print("A result lists its pane's values. Answer with a letter, or q to stop.");
    int answered = 0;
    int right = 0;
    for (; answered < count; answered++) {
      Question question = quiz.question(answered);
      Optional<Choice> choice = choiceIn(question, "Question " + (answered + 1) + " of " + count);
      if (choice.isEmpty()) {
        break;
      }
      right += choice.get().right() ? 1 : 0;
      if (!mend(question, choice.get(), MOST_REPEATS)) {
        answered++;
        break;
      }
    }
    terminal.print("\n" + right + " of " + answered + " right at the first try.");
    return right == answered;
  }

  /** Explains a wrong choice and asks about its belief again. Returns whether to go on. */
  private boolean mend(Question question, Choice choice, int repeats) throws IOException {
    if (choice.right()) {
      terminal.print(choice.feedback(), Terminal.Colour.GREEN);
      return true;
    }
    terminal.print(
        "No, it is " + question.answer().letter() + ". " + choice.feedback(), Terminal.Colour.RED);
    Scenario scenario = question.scenario();
    Outcome right = BatchOracle.run(scenario);
    Comparison comparison =
        new Comparison(
            scenario.input().stream().map(String::valueOf).toList(),
            rowsOf(scenario, new Belief(scenario).outcome()),
            rowsOf(scenario, choice.misconception().orElseThrow().outcomeOf(scenario)),
            "");
    terminal.print("\n" + comparison.table("by that belief") + "\n");
    String reply = reply("Press Enter to go on, or t for the timeline: ");
    if (reply.equals("t")) {
      Gallery page = new Gallery();
      page.offer(new Replayed(scenario, right, right));
      page.write(timeline, scenario.name());
      reply = reply("Open " + timeline + " in a browser. Press Enter to go on: ");
    }
    if (reply.equals("q") || repeats == 0) {
      return !reply.equals("q");
    }
    Question again = quiz.about(question.topic(), choice.misconception());
    Optional<Choice> next = choiceIn(again, "The same point again");
    return next.isPresent() && mend(again, next.get(), repeats - 1);
  }

  private static List<List<String>> rowsOf(Scenario scenario, Outcome outcome) {
    return outcome.rows(
        scenario.input().size(),
        one -> Topic.paneOf(one) + " = " + one.values() + " " + one.type());
  }

  private Optional<Choice> choiceIn(Question question, String heading) throws IOException {
    terminal.print("\n" + heading + "\n" + String.join("\n", question.lines()).indent(2));
    question
        .choices()
        .forEach(choice -> terminal.print("  " + choice.letter() + ") " + choice.text()));
    while (true) {
      String reply = reply("a, b or c: ");
      Optional<Choice> choice =
          question.choices().stream()
              .filter(one -> reply.matches(one.letter() + "[).]?"))
              .findAny();
      if (choice.isPresent() || reply.equals("q")) {
        return choice;
      }
    }
  }

  private String reply(String prompt) throws IOException {
    terminal.out().append(Terminal.harmless(prompt)).flush();
    String line = typed.readLine();
    return line == null ? "q" : line.strip().toLowerCase(Locale.ROOT);
  }
}
