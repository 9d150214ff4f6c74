package ministream.window;

import java.util.List;
import java.util.Optional;

/**
 * What a job must share with the job whose snapshot it restores.
 *
 * @param windows the assigner's name, or {@link #UNNAMED}
 * @param sampleTime the timestamp of an event, by which an assigner without a name is recognised
 * @param sampleWindows that event's windows
 */
record JobSettings(
    String aggregator,
    String windows,
    boolean sessions,
    Optional<Long> sampleTime,
    List<Window> sampleWindows,
    long allowedLateness,
    String mode) {
  private static final String UNNAMED = "an assigner of your own";

  static JobSettings of(WindowPlan<?, ?, ?> plan, Optional<Long> sampleTime) {
    WindowAssigner assigner = plan.assigner();
    return new JobSettings(
        aggregatorOf(plan),
        assigner instanceof NamedAssigner ? assigner.toString() : UNNAMED,
        assigner instanceof AssignerWithOperator,
        sampleTime,
        sampleTime.stream()
            .filter(time -> !(assigner instanceof ValueAssigner))
            .flatMap(time -> assigner.assign(time).stream())
            .sorted()
            .toList(),
        plan.configuration().allowedLateness(),
        plan.configuration().stateMode().name());
  }

  static String aggregatorOf(WindowPlan<?, ?, ?> plan) {
    return plan.aggregator() instanceof BuiltInAggregator<?, ?, ?> builtIn
        ? builtIn.name()
        : "an aggregator of your own";
  }

  List<Object> fields() {
    return List.of(aggregator, windows, sessions, sampleTime, sampleWindows, allowedLateness, mode);
  }

  void requireSameAs(WindowPlan<?, ?, ?> plan) {
    JobSettings job = of(plan, sampleTime);
    boolean bothNamed = !windows.equals(UNNAMED) && !job.windows.equals(UNNAMED);
    if (bothNamed || sessions != job.sessions) {
      requireSame("windows", windows, job.windows);
    }
    sampleTime.ifPresent(
        time -> requireSame("windows for timestamp " + time, sampleWindows, job.sampleWindows));
    requireSame("allowed lateness", allowedLateness, job.allowedLateness);
    requireSame("state mode", mode, job.mode);
    requireSame("aggregator", aggregator, job.aggregator);
  }

  static void requireSame(String setting, Object saved, Object ofJob) {
    if (!saved.equals(ofJob)) {
      throw new IllegalArgumentException(
          "the snapshot and this job differ in their %s: the snapshot has %s, and this job %s"
              .formatted(setting, saved, ofJob));
    }
  }
}
