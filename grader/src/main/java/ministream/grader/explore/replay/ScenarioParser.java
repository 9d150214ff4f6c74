package ministream.grader.explore.replay;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Layout.Kind;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.scenario.TriggerRule.AfterCount;
import ministream.tests.scenario.TriggerRule.AfterTime;
import ministream.tests.scenario.TriggerRule.Combined;
import ministream.window.StateMode;

/** Turns a scenario's JSON into a scenario, or says what is wrong with it. */
final class ScenarioParser {
  private static final Literal NO_VALUE = new Literal(Literal.Kind.OTHER_JSON, "null");
  private static final String KNOWN =
      "name window sliced allowedLateness mode trigger input fired late unassigned pending retained";

  private ScenarioParser() {}

  static Scenario parse(Field root, String defaultName) {
    boolean sliced = root.get("sliced", Field::flag, false);
    Layout layout =
        layout(root.get("window").only("size", "slide", "offset", "gap", "calendar", "zone"));
    Job job =
        new Job(
            sliced ? layout.inSlices() : layout,
            root.get("allowedLateness", lateness -> lateness.atLeast(0), 0L),
            root.get(
                "mode", mode -> mode.oneOf(StateMode.values(), Job::nameOf), StateMode.DISCARDING),
            root.get("trigger", ScenarioParser::trigger, TriggerRule.NONE));
    List<Step> input = root.get("input").items().stream().map(step -> step(step, layout)).toList();
    if (sliced && !job.canBeSliced()) {
      throw root.get("sliced")
          .wrong("needs a window with a size, \"mode\":\"accumulating\" and no trigger");
    }
    if (sliced && input.contains(new Step.Restart())) {
      throw root.get("sliced").wrong("does not go with a restart: a sliced job takes no snapshots");
    }
    return new Scenario(root.get("name", name -> name.literal().text(), defaultName), job, input);
  }

  /** The names that mean nothing here. They may be a user's own notes, or misspellings. */
  static List<String> unknownNames(Field root) {
    return root.unknown(KNOWN.split(" "));
  }

  private static Layout layout(Field window) {
    if (window.has("gap")) {
      return Layout.sessions(window.only("gap").get("gap").atLeast(1));
    }
    long offset = window.get("offset", Field::whole, 0L);
    if (window.has("calendar")) {
      Kind[] units = {Kind.DAY, Kind.WEEK, Kind.MONTH};
      return Layout.calendar(
          window.only("calendar", "zone", "offset").get("calendar").oneOf(units, Kind::lowerCase),
          window.get("zone", ScenarioParser::zone, ZoneId.of("UTC")),
          offset);
    }
    long size = window.only("size", "slide", "offset").get("size").atLeast(1);
    if (!window.has("slide")) {
      return Layout.tumbling(size, offset);
    }
    Layout layout = Layout.sliding(size, window.get("slide").atLeast(1), offset);
    if (layout.windowsPerEvent() > Layout.MOST_WINDOWS_PER_EVENT) {
      throw window.wrong(
          "size %s with slide %s puts an event in more than %s windows"
              .formatted(size, layout.slide(), Layout.MOST_WINDOWS_PER_EVENT));
    }
    return layout;
  }

  private static ZoneId zone(Field zone) {
    try {
      return ZoneId.of(zone.json().asText());
    } catch (DateTimeException e) {
      throw zone.wrong("must be a zone such as UTC, Europe/Vienna or +05:30");
    }
  }

  private static TriggerRule trigger(Field trigger) {
    if (trigger.only("count", "every", "or", "and").json().size() != 1) {
      throw trigger.wrong("needs exactly one of count, every, or, and");
    }
    if (trigger.has("count")) {
      return new AfterCount(trigger.get("count").atLeast(1));
    }
    if (trigger.has("every")) {
      return new AfterTime(trigger.get("every").atLeast(0));
    }
    Field parts = trigger.get(trigger.has("and") ? "and" : "or");
    if (parts.items().isEmpty()) {
      throw parts.wrong("needs at least one trigger");
    }
    return new Combined(
        trigger.has("and"), parts.items().stream().map(ScenarioParser::trigger).toList());
  }

  private static Step step(Field step, Layout layout) {
    if (step.has("watermark")) {
      Field time = step.only("watermark").get("watermark");
      return new Step.WatermarkAt(
          time.json().asText().equals("end") ? Long.MAX_VALUE : time.whole());
    }
    if (step.has("tick")) {
      return new Step.TickAt(step.only("tick").get("tick").whole());
    }
    if (step.has("restart")) {
      if (!step.only("restart").get("restart").flag()) {
        throw step.get("restart").wrong("must be true");
      }
      return new Step.Restart();
    }
    long timestamp =
        step.only("key", "ts", "value", "watermark", "tick", "restart").get("ts").whole();
    try {
      layout.windowsHolding(timestamp);
    } catch (ArithmeticException e) {
      throw step.wrong(
          "has timestamp " + timestamp + ", which lies in a window whose bounds do not fit a long");
    }
    return new Step.Arrival(
        step.get("key").literal(), timestamp, step.get("value", Field::literal, NO_VALUE));
  }
}
