package ministream.grader.explore.replay;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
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
  private static final String[] FIELDS = {
    "at", "key", "start", "end", "type", "values", "sequence", "final"
  };

  boolean isEmpty() {
    return Stream.of("fired", "late", "unassigned", "pending", "retained").noneMatch(root::has);
  }

  /** Compares what the engine did with what the file expects. */
  Replayed comparedWith(Outcome actual) {
    Outcome filled = filledFrom(actual);
    IdentityHashMap<Emitted, String> partial = new IdentityHashMap<>();
    Iterator<Emitted> emissions = filled.fired().iterator();
    for (Field item : root.get("fired", Field::items, List.<Field>of())) {
      Emitted emitted = emissions.next();
      if (!Stream.of(FIELDS).skip(1).allMatch(item::has)) {
        partial.put(emitted, givenFields(item, emitted));
      }
    }
    Outcome stated =
        new Outcome(
            root.has("fired") ? filled.fired() : List.of(),
            root.has("late") ? filled.late() : List.of(),
            root.has("unassigned") ? filled.unassigned() : List.of(),
            root.has("pending") ? filled.pending() : List.of(),
            root.has("retained") ? filled.retained() : Outcome.UNCOUNTED,
            List.of());
    return new Replayed(scenario, filled, actual, stated, partial);
  }

  /** As {@link Emitted#toString}, with only the fields that the file gives. */
  private static String givenFields(Field item, Emitted emitted) {
    StringJoiner words = new StringJoiner(" ").setEmptyValue("an emission");
    BiConsumer<String, Object> show =
        (field, text) -> {
          if (item.has(field)) {
            words.add(text.toString());
          }
        };
    show.accept("key", emitted.key());
    if (item.has("start") && item.has("end")) {
      words.add("[" + emitted.start() + "," + emitted.end() + ")");
    } else {
      show.accept("start", "start " + emitted.start());
      show.accept("end", "end " + emitted.end());
    }
    show.accept("values", (item.has("key") ? "= " : "values ") + emitted.values());
    show.accept("type", emitted.type());
    show.accept("sequence", "#" + emitted.sequence());
    show.accept("final", emitted.isFinal() ? "final" : "not final");
    return words.toString();
  }

  /** The expected outcome. What the file leaves out is taken from the actual one, so it agrees. */
  private Outcome filledFrom(Outcome actual) {
    List<Waiting> pending = each("pending", actual.pending(), (pane, unused) -> waiting(pane));
    long retained = root.get("retained", count -> count.atLeast(0), (long) actual.retained());
    return new Outcome(
        each("fired", actual.fired(), this::emitted),
        each("late", actual.late(), this::diverted),
        each("unassigned", actual.unassigned(), this::diverted),
        pending,
        (int) Math.min(Integer.MAX_VALUE, retained),
        List.of());
  }

  private <T> List<T> each(String name, List<T> actual, BiFunction<Field, Optional<T>, T> convert) {
    Iterator<T> counterparts = actual.iterator();
    List<T> expected = new ArrayList<>();
    for (Field item : root.get(name, Field::items, List.<Field>of())) {
      Optional<T> next =
          counterparts.hasNext() ? Optional.of(counterparts.next()) : Optional.empty();
      expected.add(convert.apply(item, next));
    }
    return root.has(name) ? expected : actual;
  }

  private Emitted emitted(Field item, Optional<Emitted> counterpart) {
    // An expected emission that never came, and has no "at", is shown at the end of the input.
    int end = scenario.input().size();
    Emitted actual =
        counterpart.orElse(
            new Emitted(end, Literal.of(""), 0, 0, EmissionType.ON_TIME, List.of(), 1, false));
    item.only(FIELDS);
    return new Emitted(
        item.get("at", at -> (int) Math.min(end, at.atLeast(0)), actual.at()),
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

  /** The file gives only a value. Its event is looked up, so the table can show it in its row. */
  private Diverted diverted(Field item, Optional<Diverted> counterpart) {
    Literal value = item.literal();
    List<Step> input = scenario.input();
    if (counterpart.filter(actual -> actual.value().equals(value)).isPresent()) {
      return counterpart.get();
    }
    int at = 0;
    while (at < input.size()
        && !(input.get(at) instanceof Step.Arrival event && event.value().equals(value))) {
      at++;
    }
    return new Diverted(at, value);
  }

  private static Waiting waiting(Field pane) {
    return new Waiting(
        pane.only("key", "start", "end").get("key").literal(),
        pane.get("start").whole(),
        pane.get("end").whole());
  }
}
