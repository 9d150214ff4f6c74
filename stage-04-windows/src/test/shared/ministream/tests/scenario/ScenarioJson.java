package ministream.tests.scenario;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.tests.scenario.TriggerRule.Combined;

/** Writes the lines of a scenario file. It uses no library, so that a workspace needs none. */
public final class ScenarioJson {
  private ScenarioJson() {}

  /** The scenario with all that is expected of it. */
  public static String scenario(Scenario scenario, Outcome expected) {
    Job job = scenario.job();
    return "{\"name\":%s,\"window\":%s%s,\"allowedLateness\":%s,\"mode\":\"%s\"%s,\"input\":%s,%s,\"retained\":%s}"
        .formatted(
            Literal.of(scenario.name()).json(),
            layout(job.layout()),
            job.layout().sliced() ? ",\"sliced\":true" : "",
            job.allowedLateness(),
            Job.nameOf(job.mode()),
            job.trigger().equals(TriggerRule.NONE) ? "" : ",\"trigger\":" + trigger(job.trigger()),
            array(scenario.input(), ScenarioJson::step),
            fields(expected),
            expected.retained());
  }

  /** The result alone, as {@code de replay} prints it. */
  public static String result(String name, Outcome outcome) {
    return "{\"name\":" + Literal.of(name).json() + "," + fields(outcome) + "}";
  }

  private static String fields(Outcome outcome) {
    return "\"fired\":%s,\"late\":%s,\"unassigned\":%s,\"pending\":%s"
        .formatted(
            array(outcome.fired(), ScenarioJson::emitted),
            array(outcome.late(), event -> event.value().json()),
            array(outcome.unassigned(), event -> event.value().json()),
            array(
                outcome.pending(), pane -> "{" + pane(pane.key(), pane.start(), pane.end()) + "}"));
  }

  private static String layout(Layout layout) {
    if (layout.kind() == Layout.Kind.SESSIONS) {
      return "{\"gap\":" + layout.size() + "}";
    }
    String offset = layout.offset() == 0 ? "" : ",\"offset\":" + layout.offset();
    if (layout.kind().isCalendar()) {
      return "{\"calendar\":\"%s\",\"zone\":\"%s\"%s}"
          .formatted(layout.kind().lowerCase(), layout.zone(), offset);
    }
    return "{\"size\":"
        + layout.size()
        + (layout.sliding() ? ",\"slide\":" + layout.slide() : "")
        + offset
        + "}";
  }

  private static String trigger(TriggerRule rule) {
    if (rule instanceof Combined combined) {
      return (combined.all() ? "{\"and\":" : "{\"or\":")
          + array(combined.parts(), ScenarioJson::trigger)
          + "}";
    }
    return rule instanceof AfterCount count
        ? "{\"count\":" + count.events() + "}"
        : "{\"every\":" + ((AfterTime) rule).interval() + "}";
  }

  private static String step(Step step) {
    if (step instanceof Arrival event) {
      return "{\"key\":%s,\"ts\":%s,\"value\":%s}"
          .formatted(event.key().json(), event.timestamp(), event.value().json());
    }
    if (step instanceof WatermarkAt watermark) {
      return "{\"watermark\":"
          + (watermark.time() == Long.MAX_VALUE ? "\"end\"" : watermark.time())
          + "}";
    }
    return step instanceof TickAt tick ? "{\"tick\":" + tick.now() + "}" : "{\"restart\":true}";
  }

  private static String emitted(Emitted emitted) {
    return "{\"at\":%s,%s,\"type\":\"%s\",\"values\":%s,\"sequence\":%s,\"final\":%s}"
        .formatted(
            emitted.at(),
            pane(emitted.key(), emitted.start(), emitted.end()),
            emitted.type(),
            array(emitted.values(), Literal::json),
            emitted.sequence(),
            emitted.isFinal());
  }

  private static String pane(Literal key, long start, long end) {
    return "\"key\":" + key.json() + ",\"start\":" + start + ",\"end\":" + end;
  }

  private static <T> String array(List<T> items, Function<T, String> json) {
    return items.stream().map(json).collect(Collectors.joining(",", "[", "]"));
  }
}
