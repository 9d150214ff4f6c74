package ministream.grader.explore.quiz;

import static ministream.grader.io.Terminal.Colour.GREEN;
import static ministream.grader.io.Terminal.Colour.RED;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import ministream.grader.explore.quiz.Question.Choice;
import ministream.grader.explore.timeline.Timeline;
import ministream.grader.explore.timeline.TimelinePage;
import ministream.grader.io.Terminal;

/**
 * Asks a learner questions in the terminal, and explains each wrong answer.
 *
 * @param page where a question's timeline is written if the learner asks for it
 */
public record Dialogue(Quiz quiz, Terminal terminal, BufferedReader typed, Path page) {
  private static final int MOST_REPEATS = 2;

  /** Stops early at q or at the end of the input. Returns whether every first answer was right. */
  public boolean ask(int count) throws IOException {
    say(
        "These questions are about windows, which stage 4 teaches. Answer with a letter. Type ? to"
            + " have a question's words explained, or q to stop.");
    int answered = 0;
    int right = 0;
    boolean goOn = true;
    while (goOn && answered < count) {
      Question question = quiz.question(answered);
      Optional<Choice> choice = choiceIn(question, "Question " + (answered + 1) + " of " + count);
      if (choice.isEmpty()) {
        break;
      }
      answered++;
      right += choice.get().right() ? 1 : 0;
      goOn = explain(question, choice.get(), MOST_REPEATS);
    }
    say("\n" + right + " of " + answered + " right at the first try.");
    return right == answered;
  }

  /** After a wrong choice, asks about its belief again. Returns whether to go on. */
  private boolean explain(Question question, Choice choice, int repeats) throws IOException {
    if (choice.right()) {
      terminal.print(choice.feedback(), GREEN);
      return true;
    }
    terminal.print(
        terminal.fitted("No, it is " + question.answer().letter() + ". " + choice.feedback()), RED);
    Timeline timeline = Timeline.byTheRules(question.scenario());
    say("\nBy the rules:\n" + timeline.inWords().indent(2));
    String reply = reply("Press Enter to go on, or t for the timeline: ");
    if (reply.equals("t")) {
      new TimelinePage(question.scenario().name(), "", List.of(timeline)).write(page);
      reply = reply("Open " + page + " in a browser. Press Enter to go on: ");
    }
    if (reply.equals("q") || repeats == 0) {
      return !reply.equals("q");
    }
    Question again = quiz.about(question.topic(), choice.beliefs().get(0));
    Optional<Choice> next = choiceIn(again, "The same point again");
    return next.isPresent() && explain(again, next.get(), repeats - 1);
  }

  private Optional<Choice> choiceIn(Question question, String heading) throws IOException {
    StringJoiner shown = new StringJoiner("\n  ").add("\n" + heading);
    shown.add(question.job()).add("Input:");
    question.scenario().input().forEach(step -> shown.add("  " + step));
    shown.add(question.asks());
    question.choices().forEach(choice -> shown.add("  " + choice.letter() + ") " + choice.text()));
    say(shown.toString());
    while (true) {
      String reply = reply("a, b, c or d: ");
      Optional<Choice> choice =
          question.choices().stream()
              .filter(one -> reply.matches(one.letter() + "[).]?"))
              .findAny();
      if (choice.isPresent() || reply.equals("q")) {
        return choice;
      }
      if (reply.equals("?")) {
        Glossary.of(question.text()).forEach(it -> say("- " + it.word() + ": " + it.meaning()));
        boolean stop = reply("Press Enter to see the question again: ").equals("q");
        return stop ? Optional.empty() : choiceIn(question, heading);
      }
    }
  }

  private void say(String text) {
    terminal.print(terminal.fitted(text));
  }

  private String reply(String prompt) throws IOException {
    // The reply needs two columns: one for its letter, and one for the cursor.
    String shown = Terminal.wrapped(Terminal.harmless(prompt), terminal.width() - 2);
    terminal.out().append(shown).flush();
    String line = typed.readLine();
    return line == null ? "q" : line.strip().toLowerCase(Locale.ROOT);
  }
}
