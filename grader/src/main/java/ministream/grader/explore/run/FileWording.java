package ministream.grader.explore.run;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import ministream.grader.explore.eventfile.EpochUnit;
import ministream.grader.explore.timeline.Wording;
import ministream.grader.io.Durations;
import ministream.grader.jvm.protocol.Streaming.Aggregate;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Outcome.Emitted;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.TriggerRule;

/** A run in its user's terms: lines of the file, times of day, and durations with units. */
final class FileWording extends Wording {
  private static final long DAY = 86_400_000;
  private static final List<Long> CLOCK_STEPS =
      LongStream.concat(
              LongStream.of(1, 2, 5, 10, 20, 50, 100, 200, 500),
              LongStream.of(
                      1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600,
                      43_200)
                  .map(seconds -> seconds * 1000))
          .boxed()
          .toList();

  private final Plan plan;
  private final NavigableMap<Integer, Long> lines;

  /** Times of that day are written without a date. If absent, times are written as numbers. */
  private final Optional<ZonedDateTime> usualDay;

  private final boolean oneDay;

  FileWording(
      Plan plan, List<Step> steps, NavigableMap<Integer, Long> lines, boolean numericTimes) {
    this.plan = plan;
    this.lines = lines;
    long[] times =
        steps.stream()
            .filter(Step.Arrival.class::isInstance)
            .mapToLong(step -> ((Step.Arrival) step).timestamp())
            .sorted()
            .toArray();
    // The middle one, so that a stray timestamp does not decide how all others are written.
    long middle = times.length == 0 ? 0 : times[times.length / 2];
    boolean dates = !numericTimes || EpochUnit.MS.makesRecent(BigDecimal.valueOf(middle));
    this.usualDay =
        dates ? Optional.of(zoned(middle).truncatedTo(ChronoUnit.DAYS)) : Optional.empty();
    this.oneDay =
        plan.job().layout().size() < DAY
            && (times.length == 0 || times[times.length * 9 / 10] - times[times.length / 10] < DAY);
  }

  private ZonedDateTime zoned(long time) {
    return Instant.ofEpochMilli(time).atZone(plan.zone());
  }

  @Override
  public String time(long time) {
    if (usualDay.isEmpty()) {
      return plan.reading().timeUnit.write(time);
    }
    ZonedDateTime moment = zoned(time);
    String clock =
        DateTimeFormatter.ofPattern(time % 1000 == 0 ? "HH:mm:ss" : "HH:mm:ss.SSS").format(moment);
    if (oneDay && moment.toLocalDate().equals(usualDay.get().toLocalDate())) {
      return clock;
    }
    return moment.toLocalDate() + (clock.equals("00:00:00") ? "" : " " + clock);
  }

  @Override
  public String span(long length) {
    return Durations.write(length);
  }

  @Override
  public long axisStep(long atLeast) {
    if (usualDay.isEmpty()) {
      return super.axisStep(atLeast);
    }
    return CLOCK_STEPS.stream()
        .filter(step -> step >= atLeast)
        .findFirst()
        .orElseGet(() -> DAY * super.axisStep((atLeast - 1) / DAY + 1));
  }

  @Override
  public long axisShift() {
    return usualDay.map(day -> day.getOffset().getTotalSeconds() * 1000L).orElse(0L);
  }

  @Override
  public String axisTitle() {
    return "event time"
        + usualDay
            .map(day -> " (" + (oneDay ? day.toLocalDate() + ", " : "") + day.getZone() + ")")
            .orElse(" (" + plan.reading().timeUnit + ")");
  }

  @Override
  public String number(int at) {
    return lines.containsKey(at) ? lines.get(at).toString() : "";
  }

  @Override
  public String numberTitle() {
    return "line";
  }

  @Override
  public String place(int at) {
    Map.Entry<Integer, Long> latest = lines.floorEntry(at);
    if (latest == null) {
      return "before the first row";
    }
    return (latest.getKey() == at ? "line " : "after line ") + latest.getValue();
  }

  @Override
  public boolean showsIdleTicks() {
    return false;
  }

  @Override
  public String step(Step step) {
    if (step instanceof Step.Arrival event) {
      String value = plan.aggregate() == Aggregate.COUNT ? "" : ", " + event.value();
      return key(event.key().text()) + " at " + time(event.timestamp()) + value;
    }
    return step instanceof Step.TickAt tick && plan.realClock()
        ? "tick " + span(tick.now()) + " after the start"
        : super.step(step);
  }

  @Override
  public String result(Emitted emitted) {
    return emitted.values().get(0).text();
  }

  @Override
  public String trigger(TriggerRule rule) {
    if (rule instanceof TriggerRule.Combined both) {
      return both.parts().stream().map(this::trigger).collect(Collectors.joining(" or "));
    }
    return rule instanceof TriggerRule.AfterTime every
        ? "every(" + span(every.interval()) + ")"
        : rule.toString();
  }

  @Override
  public String settings(Job job) {
    Layout layout = job.layout();
    return plan.aggregate()
        + plan.reading().value.map(column -> " of " + column).orElse("")
        + plan.reading().key.map(column -> " by " + column).orElse("")
        + (layout.kind() == Layout.Kind.SESSIONS ? ", gap " : ", window ")
        + (layout.kind().isCalendar() ? layout.kind().lowerCase() : span(layout.size()))
        + (layout.sliding() ? ", slide " + span(layout.slide()) : "")
        + (layout.offset() == 0 ? "" : ", offset " + span(layout.offset()))
        + ", delay "
        + span(plan.delay())
        + ", allowed lateness "
        + span(job.allowedLateness())
        + ", "
        + Job.nameOf(job.mode())
        + (job.trigger().equals(TriggerRule.NONE) ? "" : ", trigger " + trigger(job.trigger()));
  }
}
