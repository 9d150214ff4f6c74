package ministream.grader.cli;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.io.Durations;
import ministream.grader.jvm.protocol.Streaming.Aggregate;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.TriggerRule;
import ministream.window.StateMode;
import picocli.CommandLine.Option;

/** The options of {@code de run} that describe the job. */
final class WindowOptions {
  private static final long DAY = 86_400_000;

  @Option(
      names = "--window",
      paramLabel = "D",
      description = "The size of a window, or day, week or month in --zone.")
  Optional<String> window = Optional.empty();

  @Option(
      names = "--gap",
      paramLabel = "D",
      description = "In place of --window: a key's session ends after this long without an event.")
  Optional<String> gap = Optional.empty();

  @Option(
      names = "--slide",
      paramLabel = "D",
      description = "Start a window this often. Default: tumbling windows.")
  Optional<String> slide = Optional.empty();

  @Option(
      names = "--offset",
      paramLabel = "D",
      description =
          "Shift the windows from midnight UTC, or a day, week or month from local midnight.")
  Optional<String> offset = Optional.empty();

  @Option(
      names = "--delay",
      paramLabel = "D",
      description = "How far the watermark trails the largest time. Default: 0.")
  String delay = "0";

  @Option(
      names = "--lateness",
      paramLabel = "D",
      description = "How long a due window still takes events. Default: 0.")
  String lateness = "0";

  @Option(
      names = "--agg",
      paramLabel = "A",
      description = "count (the default), sum, min, max or mean.")
  Aggregate aggregate = Aggregate.COUNT;

  @Option(
      names = "--mode",
      paramLabel = "M",
      description = "accumulating (the default), discarding or retracting.")
  String mode = "accumulating";

  @Option(
      names = "--early-count",
      paramLabel = "N",
      description = "Also fire early, after each N new events.")
  Optional<Long> earlyCount = Optional.empty();

  @Option(
      names = "--early-every",
      paramLabel = "D",
      description = "Also fire early, after this much processing time.")
  Optional<String> earlyEvery = Optional.empty();

  Job job(ZoneId zone, Consumer<String> warnings) {
    return new Job(
        layout(zone, warnings), Durations.parse("--lateness", lateness, 0), stateMode(), trigger());
  }

  private Layout layout(ZoneId zone, Consumer<String> warnings) {
    if (window.isPresent() == gap.isPresent()) {
      throw new BadInput("give either --window, or --gap for sessions");
    }
    Optional<Layout.Kind> calendar =
        Stream.of(Layout.Kind.values())
            .filter(
                kind ->
                    kind.isCalendar() && kind.name().equalsIgnoreCase(window.orElse("").strip()))
            .findAny();
    if (gap.isEmpty() && calendar.isEmpty()) {
      Layout layout = regular(window.get());
      remarkOnDays(layout, zone).ifPresent(warnings);
      return layout;
    }
    if (slide.isPresent() || (offset.isPresent() && gap.isPresent())) {
      throw new BadInput(
          "%s does not go with %s"
              .formatted(
                  slide.isPresent() ? "--slide" : "--offset",
                  window.map("--window "::concat).orElse("--gap")));
    }
    return gap.isPresent()
        ? Layout.sessions(Durations.parse("--gap", gap.get(), 1))
        : Layout.calendar(calendar.get(), zone, timeOfDay());
  }

  private long timeOfDay() {
    long start = Durations.parse("--offset", offset.orElse("0"), 0);
    if (start >= DAY) {
      throw new BadInput("with a day, week or month, --offset is a time of day, below 24h");
    }
    return start;
  }

  /** Whole days in a zone are probably meant as that zone's days. */
  private Optional<String> remarkOnDays(Layout layout, ZoneId zone) {
    if (layout.size() % DAY != 0
        || layout.slide() % DAY != 0
        || zone.normalized().equals(ZoneOffset.UTC)) {
      return Optional.empty();
    }
    long days = layout.size() / DAY;
    String unit = days == 7 ? "week" : days >= 28 && days <= 31 ? "month" : "day";
    return Optional.of(
        "the days of --window %s are UTC's, whatever the --zone; for the %ss of %s, write --window %s"
            .formatted(window.orElseThrow(), unit, zone, unit));
  }

  private Layout regular(String length) {
    long size = Durations.parse("--window", length, 1);
    long shift = Durations.parse("--offset", offset.orElse("0"), Long.MIN_VALUE);
    if (slide.isEmpty()) {
      return Layout.tumbling(size, shift);
    }
    Layout layout = Layout.sliding(size, Durations.parse("--slide", slide.get(), 1), shift);
    if (layout.windowsPerEvent() > Layout.MOST_WINDOWS_PER_EVENT) {
      throw new BadInput(
          "--window %s with --slide %s puts an event in more than %s windows"
              .formatted(length, slide.get(), Layout.MOST_WINDOWS_PER_EVENT));
    }
    return layout;
  }

  private StateMode stateMode() {
    for (StateMode known : StateMode.values()) {
      if (Job.nameOf(known).equalsIgnoreCase(mode)
          || known.name().equalsIgnoreCase(mode.replace('-', '_'))) {
        return known;
      }
    }
    throw new BadInput("--mode must be accumulating, discarding or retracting, but is " + mode);
  }

  private TriggerRule trigger() {
    if (earlyCount.orElse(1L) < 1) {
      throw new BadInput("--early-count must be at least 1, but is " + earlyCount.orElseThrow());
    }
    List<TriggerRule> rules = new ArrayList<>();
    earlyCount.ifPresent(events -> rules.add(new TriggerRule.AfterCount(events)));
    earlyEvery.ifPresent(
        interval ->
            rules.add(new TriggerRule.AfterTime(Durations.parse("--early-every", interval, 0))));
    return rules.size() > 1
        ? new TriggerRule.Combined(false, rules)
        : rules.stream().findAny().orElse(TriggerRule.NONE);
  }
}
