package ministream.grader.explore.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Diverted;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Outcome.Waiting;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.window.EmissionType;

/** What a scenario's file expects of it, which may be only some of the fields. */
record Expectation(Field root, Scenario scenario) {
  private static final Emitted UNKNOWN =
      new Emitted(0, Literal.of("?"), 0, 0, EmissionType.ON_TIME, List.of(), 1, false);

  boolean isEmpty() {
    return Stream.of("fired", "late", "unassigned", "pending", "retained").noneMatch(root::has);
  }

  /** The expected outcome. What the file leaves out is taken from the actual one, so it agrees. */
  Outcome filledFrom(Outcome actual) {
    return new Outcome(
        root.get("fired", list -> each(list, actual.fired(), this::emitted), actual.fired()),
        root.get("late", list -> each(list, actual.late(), this::diverted), actual.late()),
        root.get(
            "unassigned",
            list -> each(list, actual.unassigned(), this::diverted),
            actual.unassigned()),
        root.get(
            "pending",
            list -> list.items().stream().map(Expectation::waiting).toList(),
            actual.pending()),
        root.get(
            "retained",
            count -> (int) Math.min(Integer.MAX_VALUE, count.atLeast(0)),
            actual.retained()),
        List.of());
  }

  private static <T> List<T> each(
      Field list, List<T> actual, BiFunction<Field, Optional<T>, T> convert) {
    List<T> expected = new ArrayList<>();
    for (Field item : list.items()) {
      int at = expected.size();
      expected.add(
          convert.apply(item, at < actual.size() ? Optional.of(actual.get(at)) : Optional.empty()));
    }
    return expected;
  }

  private Emitted emitted(Field item, Optional<Emitted> counterpart) {
    Emitted actual = counterpart.orElse(UNKNOWN);
    item.only("at", "key", "start", "end", "type", "values", "sequence", "final");
    return new Emitted(
        item.get("at", at -> (int) Math.min(scenario.input().size(), at.atLeast(0)), actual.at()),
        item.get("key", Field::literal, actual.key()),
        item.get("start", Field::whole, actual.start()),
        item.get("end", Field::whole, actual.end()),
        item.get("type", type -> type.oneOf(EmissionType.values(), Enum::name), actual.type()),
        item.get(
            "values",
            values -> values.items().stream().map(Field::literal).toList(),
            actual.values()),
        item.get("sequence", Field::whole, actual.sequence()),
        item.get("final", Field::flag, actual.isFinal()));
  }

  /** A file has only the value, so the event is looked up, for the table to show it in its row. */
  private Diverted diverted(Field item, Optional<Diverted> counterpart) {
    Literal value = item.literal();
    List<Step> input = scenario.input();
    return counterpart
        .filter(actual -> actual.value().equals(value))
        .orElseGet(
            () ->
                new Diverted(
                    IntStream.range(0, input.size())
                        .filter(
                            at ->
                                input.get(at) instanceof Step.Arrival event
                                    && event.value().equals(value))
                        .findFirst()
                        .orElse(input.size()),
                    value));
  }

  private static Waiting waiting(Field pane) {
    return new Waiting(
        pane.only("key", "start", "end").get("key").literal(),
        pane.get("start").whole(),
        pane.get("end").whole());
  }
}
