package ministream.tests.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Probe;
import ministream.tests.kit.Run;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
import ministream.tests.kit.Subject;
import ministream.tests.kit.Swarm;
import ministream.tests.kit.Trial;
import ministream.tests.report.Comparison;
import ministream.tests.scenario.Layout;
import ministream.window.Window;
import ministream.window.WindowAssigner;

/** Timestamps through the learner's assigner and through the oracle's. */
record AssignerTrial(List<Question> input) implements Trial {
  /** One call of {@code assign}. The questions about one layout go to one assigner. */
  record Question(long timestamp, Layout layout) {
    @Override
    public String toString() {
      return timestamp + " in " + layout;
    }
  }

  static List<Question> ask(Layout layout, long... timestamps) {
    List<Question> questions = new ArrayList<>();
    for (long timestamp : timestamps) {
      questions.add(new Question(timestamp, layout));
    }
    return questions;
  }

  /** Fails unless the answers are the oracle's. The lesson is shown above the table. */
  static void check(String lesson, List<List<Question>> questions) {
    Oracle.agreesOn(new AssignerTrial(questions.stream().flatMap(List::stream).toList()), lesson);
  }

  /** Tumbling or sliding windows, and timestamps anywhere or at the edge of a window. */
  static Subject<?> drawn(Swarm swarm, boolean sliding) {
    SplittableRandom random = swarm.random();
    LongSupplier times = swarm.times();
    long unit = unit(swarm);
    long plainSize = unit * random.nextLong(1, 17) + (swarm.has() ? random.nextLong(2) : 0);
    long plainSlide =
        sliding
            ? unit * random.nextLong(1, 17) + (swarm.has() ? random.nextLong(2) : 0)
            : plainSize;
    // Now and then a timestamp has many windows, or most timestamps have none.
    long factor =
        sliding && swarm.scale() == Scale.SMALL && swarm.length() < 40 && swarm.rarelyHas()
            ? random.nextLong(5, 20)
            : 1;
    boolean overlaps = random.nextBoolean();
    long size = plainSize * (overlaps ? factor : 1);
    long slide = plainSlide * (overlaps ? 1 : factor);
    long offset = swarm.oneOf(List.of(0L, unit * random.nextLong(-20, 21), times.getAsLong()));
    Layout layout = sliding ? Layout.sliding(size, slide, offset) : Layout.tumbling(size, offset);
    Supplier<Long> atAnEdge =
        () ->
            offset
                + slide * random.nextLong(-4, 5)
                + size * random.nextLong(2)
                + random.nextLong(-1, 2);
    long step = swarm.oneOf(List.of(20, 20, 1, 0, -20));
    return Subject.of(
            layout + "; each row is one call of assign",
            swarm.input(swarm.mixOf(List.of(times::getAsLong, atAnEdge))),
            probe -> asking(layout.assigner(), probe))
        .modelledBy(probe -> asking(layout::windowsHolding, probe))
        .repeatedAt((round, timestamp) -> timestamp + round * step);
  }

  /** Mostly the scale's unit, and otherwise one for which code may have a shortcut. */
  private static long unit(Swarm swarm) {
    if (swarm.scale() == Scale.SMALL || swarm.random().nextInt(3) > 0) {
      return swarm.scale().span(1);
    }
    return swarm.oneOf(List.of(1L, 1L, 1L, 60_000L, 3_600_000L, Scale.DAY, 1L << 28, 1L << 52));
  }

  /** An assigner's list, and a copy of it as it was given. */
  private record Answer(List<Window> list, List<Window> copy) {}

  private static Run<Long> asking(WindowAssigner assigner, Probe probe) {
    List<Answer> answers = new ArrayList<>();
    return new Run<>(
        assigner,
        timestamp -> {
          List<Window> windows = assigner.assign(timestamp);
          answers.add(new Answer(windows, new ArrayList<>(windows)));
          probe.output(new Listed(windows));
        },
        () -> {
          for (Answer answer : answers) {
            if (!answer.copy().equals(answer.list())) {
              probe.output("has changed the list ", new Listed(answer.copy()));
              return;
            }
          }
        });
  }

  private record Listed(List<Window> windows) {
    @Override
    public String toString() {
      return text(windows);
    }
  }

  /** Fails if an assigner changes an answer that it has given. */
  static void assertLeavesItsAnswers(Layout layout) {
    WindowAssigner assigner = layout.assigner();
    Script.ofCalls(
            layout.toString(),
            (String question) -> {
              List<Window> answer = assigner.assign(3);
              assigner.assign(103);
              return text(answer);
            })
        .on("the answer for 3, after a call for 103", text(layout.windowsHolding(3)))
        .check("An assigner must not change a list after it has returned that list.");
  }

  @Override
  public String setting() {
    return "each row is one call of assign";
  }

  @Override
  public Comparison compare() {
    Map<String, WindowAssigner> assigners = new HashMap<>();
    Comparison table =
        new ListTrial<>(
                setting(),
                input,
                (questions, expected) -> answer(layout -> layout::windowsHolding, expected.rows()),
                (questions, actual) ->
                    answer(
                        layout ->
                            assigners.computeIfAbsent(layout.toString(), name -> layout.assigner()),
                        actual.rows()))
            .compare();
    if (table.firstDifference().isEmpty() || !table.note().isEmpty()) {
      return table;
    }
    String suspects = String.join("\n  ", Suspects.STATIC_IN_ASSIGNERS);
    return new Comparison(table.input(), table.expected(), table.actual(), suspects);
  }

  private void answer(Function<Layout, WindowAssigner> assignerOf, List<List<String>> rows) {
    for (int at = 0; at < input.size(); at++) {
      Question question = input.get(at);
      rows.get(at).add(text(assignerOf.apply(question.layout()).assign(question.timestamp())));
    }
  }

  @Override
  public Trial without(int from, int to) {
    return new AssignerTrial(Trial.cut(input, from, to));
  }

  /** The windows by start, as in {@code [0,10) [5,15)}. A long list is shown by its ends. */
  private static String text(List<Window> windows) {
    Window[] sorted = windows.toArray(new Window[0]);
    Arrays.sort(sorted);
    if (sorted.length > 100) {
      return sorted.length + " windows, " + sorted[0] + " to " + sorted[sorted.length - 1];
    }
    StringBuilder text = new StringBuilder();
    for (Window window : sorted) {
      text.append(" [").append(window.start()).append(',').append(window.end()).append(')');
    }
    return sorted.length == 0 ? "no window" : text.substring(1);
  }
}
