package ministream.tests.window;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import ministream.tests.kit.Leaks;
import ministream.tests.kit.ListTrial;
import ministream.tests.kit.Oracle;
import ministream.tests.kit.Scale;
import ministream.tests.kit.Script;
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
    return LongStream.of(timestamps).mapToObj(time -> new Question(time, layout)).toList();
  }

  /** Fails unless the answers are the oracle's. The lesson is shown above the table. */
  static void check(String lesson, List<List<Question>> questions) {
    Oracle.agreesOn(new AssignerTrial(questions.stream().flatMap(List::stream).toList()), lesson);
  }

  /** Timestamps on either side of the scale's zero. */
  static Trial random(SplittableRandom random, Scale scale, Layout small) {
    Layout scaled = Scaled.layout(scale, small);
    Layout layout =
        random.nextInt(4) == 0
            ? scaled.resized(scaled.size(), scaled.slide(), anyTime(random, scale))
            : scaled;
    return new AssignerTrial(
        Stream.generate(() -> new Question(anyTime(random, scale), layout)).limit(8).toList());
  }

  private static long anyTime(SplittableRandom random, Scale scale) {
    return scale.time(random.nextLong(-40, 41), random);
  }

  /** Fails if an assigner changes an answer that it has given, or keeps its answers. */
  static void assertKeepsNothing(Layout layout) {
    WindowAssigner assigner = layout.assigner();
    Script.ofCalls(
            layout.toString(),
            (String question) -> {
              List<Window> answer = assigner.assign(3);
              assigner.assign(103);
              return text(answer);
            })
        .on("the answer for 3, after a call for 103", text(layout.windowsHolding(3)))
        .check("The list is the caller's to keep.");
    Leaks.assertNoneIn(
        assigner,
        round -> LongStream.range(0, 4).forEach(step -> assigner.assign(400L * round + 100 * step)),
        "An assigner serves a stream without end.\n\nThe input, for %s: the timestamps 0, 100, 200 and so on"
            .formatted(layout));
  }

  @Override
  public String setting() {
    return "each row is one call of assign";
  }

  @Override
  public Comparison compare() {
    Map<Layout, WindowAssigner> assigners = new HashMap<>();
    Comparison table =
        new ListTrial<>(
                setting(),
                input,
                (questions, expected) -> answer(layout -> layout::windowsHolding, expected.rows()),
                (questions, actual) ->
                    answer(
                        layout -> assigners.computeIfAbsent(layout, Layout::assigner),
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
    List<Window> sorted = windows.stream().sorted().toList();
    if (sorted.size() > 100) {
      return "%s windows, %s to %s"
          .formatted(sorted.size(), sorted.get(0), sorted.get(sorted.size() - 1));
    }
    return sorted.isEmpty()
        ? "no window"
        : sorted.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }
}
