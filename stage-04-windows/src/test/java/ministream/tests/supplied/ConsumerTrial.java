package ministream.tests.supplied;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import ministream.tests.kit.Transcript;
import ministream.tests.kit.Trial;
import ministream.tests.report.Comparison;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Outcome.Waiting;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.Times;
import ministream.window.EmissionType;
import ministream.window.StateMode;
import ministream.window.Window;

/**
 * Checks the promise of the modes without knowing when anything fires: a table that applies the
 * emissions as its mode demands ends up as the batch grouping, and no event or pane goes astray.
 */
record ConsumerTrial(Scenario script) implements Trial {
  @Override
  public String setting() {
    return script.job() + "; a table that applies the emissions, without the pending panes";
  }

  @Override
  public List<?> input() {
    return script.input();
  }

  @Override
  public Comparison compare() {
    Outcome outcome = EngineRun.run(script, script.job().layout()::windowsHolding);
    Transcript expected = new Transcript(length());
    Transcript actual = new Transcript(length());
    Map<Waiting, List<Literal>> batch = batchGrouping();
    Map<Waiting, List<Literal>> table = tableOf(outcome, actual);

    Set<Literal> accountedFor = new HashSet<>();
    table.values().forEach(accountedFor::addAll);
    outcome.pending().forEach(pane -> accountedFor.addAll(batch.getOrDefault(pane, List.of())));
    Stream.concat(outcome.late().stream(), outcome.unassigned().stream())
        .forEach(event -> accountedFor.add(event.value()));
    for (int at = 0; at < length(); at++) {
      if (script.input().get(at) instanceof Arrival event
          && !accountedFor.contains(event.value())) {
        actual.add(at, "not fired, pending, late or unassigned");
      }
    }
    if (script.input().contains(new WatermarkAt(Long.MAX_VALUE)) && outcome.retained() > 0) {
      actual.add(length(), "panes kept after the end of time");
    }
    list(batch, outcome.pending(), expected);
    list(table, outcome.pending(), actual);
    return new Comparison(
        script.input().stream().map(String::valueOf).toList(), expected.rows(), actual.rows(), "");
  }

  private Map<Waiting, List<Literal>> batchGrouping() {
    Times times = new Times(script);
    Map<Waiting, List<Literal>> groups = new HashMap<>();
    for (int at = 0; at < length(); at++) {
      if (script.input().get(at) instanceof Arrival event) {
        for (Window window : script.job().layout().windowsHolding(event.timestamp())) {
          if (at < times.expiresAt(window.end())) {
            groups
                .computeIfAbsent(
                    new Waiting(event.key(), window.start(), window.end()),
                    row -> new ArrayList<>())
                .add(event.value());
          }
        }
      }
    }
    return groups;
  }

  private Map<Waiting, List<Literal>> tableOf(Outcome outcome, Transcript complaints) {
    Map<Waiting, List<Literal>> table = new HashMap<>();
    for (Emitted emitted : outcome.fired()) {
      Waiting row = new Waiting(emitted.key(), emitted.start(), emitted.end());
      if (emitted.type() == EmissionType.RETRACTION) {
        if (!table.remove(row, emitted.values())) {
          complaints.add(emitted.at(), "retracts a row that the table does not hold");
        }
      } else if (script.job().mode() == StateMode.ACCUMULATING) {
        table.put(row, emitted.values());
      } else {
        table.computeIfAbsent(row, absent -> new ArrayList<>()).addAll(emitted.values());
      }
    }
    return table;
  }

  private void list(
      Map<Waiting, List<Literal>> rows, List<Waiting> pending, Transcript transcript) {
    rows.entrySet().stream()
        .filter(row -> !pending.contains(row.getKey()))
        .map(String::valueOf)
        .sorted()
        .forEach(row -> transcript.add(length(), row));
  }

  @Override
  public Trial without(int from, int to) {
    return new ConsumerTrial(
        new Scenario(script.name(), script.job(), Trial.cut(script.input(), from, to)));
  }
}
