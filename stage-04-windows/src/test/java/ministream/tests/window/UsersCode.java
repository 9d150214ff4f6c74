package ministream.tests.window;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import ministream.source.Barrier;
import ministream.source.Idle;
import ministream.tests.kit.OddKeys;
import ministream.tests.kit.Swarm;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Outcome;
import ministream.tests.scenario.RandomScenarios;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.TriggerRule;

/**
 * A job that sums its values, and the ways in which its user's code may be unusual. An element of
 * its input is a {@link Step}, or a marker that no step stands for.
 *
 * @param ties whether panes may tie in the firing order, which leaves their order open
 * @param ownTriggers a bit for each part of the trigger, which is set if a user wrote that part
 */
record UsersCode(
    Job job, UsersChoice choice, Set<Feature> features, boolean ties, int ownTriggers) {
  enum Feature {
    NULL_VALUES("a null value counts as 100"),
    NULL_RESULTS("an even sum is given as null"),
    IN_PLACE("add and merge change their first argument"),
    BACKWARDS("the assigner lists the latest window first");

    private final String words;

    Feature(String words) {
      this.words = words;
    }
  }

  /** Code with nothing unusual, whose whole trigger is a user's. */
  static UsersCode plain(Job job) {
    return new UsersCode(job, new UsersChoice(false, List.of()), Set.of(), false, -1);
  }

  static UsersCode drawn(Swarm swarm, Job job, boolean ties) {
    boolean assigned = !WatchedRun.hasOwnOperator(job);
    Set<Feature> features = EnumSet.noneOf(Feature.class);
    for (Feature feature : Feature.values()) {
      if (swarm.has()
          && swarm.random().nextBoolean()
          && (assigned || feature != Feature.BACKWARDS)) {
        features.add(feature);
      }
    }
    List<Layout> more =
        ties && assigned && job.layout().size() < SwarmJobs.AGES && swarm.rarelyHas()
            ? List.of(RandomScenarios.layout(swarm.random()))
            : List.of();
    // Mostly one part of a combination is a user's, and the rest is built in.
    int ownTriggers =
        swarm.oneOf(
            List.of(
                1 << 1, 1 << 1, 1 << 2, 1 << 3, 1 << 2, 1 << 3, 3 << 2, swarm.random().nextInt()));
    return new UsersCode(
        job, new UsersChoice(swarm.rarelyHas(), more), features, ties, ownTriggers);
  }

  boolean has(Feature feature) {
    return features.contains(feature);
  }

  /** Whether a user wrote the part of the trigger at this place. The whole is 1, its parts 2, 3. */
  boolean ownsTrigger(int place) {
    return (ownTriggers >> place & 1) == 1;
  }

  /** The steps with this code's keys and values, and perhaps with other markers between them. */
  List<Object> inputOf(List<Step> steps, Swarm swarm) {
    List<String> names = OddKeys.drawn(swarm);
    boolean otherMarkers = swarm.rarelyHas();
    boolean cancelling = swarm.random().nextInt(4) == 0; // A sum may then stay as it is, or be 0.
    List<Object> input = new ArrayList<>();
    for (Step step : steps) {
      if (otherMarkers && swarm.random().nextInt(3) == 0) {
        input.add(swarm.has() ? new Idle() : new Barrier(input.size()));
      }
      if (step instanceof Arrival event) {
        boolean isNull = has(Feature.NULL_VALUES) && swarm.random().nextBoolean();
        Literal value = cancelling ? Literal.of(swarm.random().nextInt(-1, 2)) : event.value();
        input.add(
            new Arrival(
                choice.oddKeys() ? Literal.of(swarm.oneOf(names)) : event.key(),
                event.timestamp(),
                isNull ? VariedRun.NULL : value));
      } else {
        input.add(step);
      }
    }
    return input;
  }

  /** The oracle passes over a restart, so one stands in for each other marker. */
  Outcome expected(List<Object> input) {
    List<Step> steps =
        input.stream()
            .map(element -> element instanceof Step step ? step : new Step.Restart())
            .toList();
    return choice.expected(new Scenario("random", job, steps));
  }

  private String describe(TriggerRule rule, int place) {
    String text =
        rule instanceof TriggerRule.Combined both
            ? "("
                + describe(both.parts().get(0), 2 * place)
                + (both.all() ? " and " : " or ")
                + describe(both.parts().get(1), 2 * place + 1)
                + ")"
            : rule.equals(TriggerRule.NONE) ? "eventTime()" : rule.toString();
    return ownsTrigger(place) ? "a user's own " + text : text;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(choice.describe(job.with(TriggerRule.NONE)));
    if (!job.trigger().equals(TriggerRule.NONE)) {
      text.append("\n  The trigger: ").append(describe(job.trigger(), 1));
    }
    text.append("\n  A result is the sum of the values");
    features.forEach(feature -> text.append("; ").append(feature.words));
    return text.toString();
  }
}
