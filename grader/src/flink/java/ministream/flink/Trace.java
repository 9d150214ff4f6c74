package ministream.flink;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Scenario;
import ministream.window.StateMode;

/** What an engine did at each element of a scenario, as far as both engines can tell it. */
final class Trace {
  private final Scenario scenario;
  private final List<List<String>> rows;

  Trace(Scenario scenario) {
    this.scenario = scenario;
    this.rows =
        Stream.<List<String>>generate(ArrayList::new).limit(scenario.input().size() + 1L).toList();
  }

  /** A session's values are sorted, as Flink merges them in no stated order, and so are slices'. */
  static String firing(Layout layout, Object key, long start, long end, List<?> values) {
    Stream<String> texts = values.stream().map(String::valueOf);
    boolean ordered = layout.kind() != Layout.Kind.SESSIONS && !layout.sliced();
    return "%s [%s,%s) = %s"
        .formatted(key, start, end, (ordered ? texts : texts.sorted()).toList());
  }

  void note(int at, String what) {
    rows.get(at).add(what);
  }

  void late(int at, Object value) {
    note(at, "late: " + value);
  }

  void unassigned(int at, Object value) {
    note(at, "unassigned: " + value);
  }

  /** When discarding there is nothing to compare: Flink keeps no state for an emptied pane. */
  void panesKept(int count) {
    if (scenario.job().mode() == StateMode.ACCUMULATING) {
      note(scenario.input().size(), "panes kept: " + count);
    }
  }

  /** Each row is sorted, as Flink promises no order among the firings that one element causes. */
  List<List<String>> rows() {
    return rows.stream().map(row -> row.stream().sorted().toList()).toList();
  }
}
