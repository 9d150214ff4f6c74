package ministream.tests.window;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ministream.source.Element;
import ministream.source.Receiver;
import ministream.tests.kit.Script;
import ministream.tests.kit.Streams;
import ministream.tests.scenario.BatchOracle;
import ministream.tests.scenario.EngineRun;
import ministream.tests.scenario.Job;
import ministream.tests.scenario.Layout;
import ministream.tests.scenario.Literal;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.scenario.Step.Arrival;
import ministream.tests.scenario.Step.TickAt;
import ministream.tests.scenario.Step.WatermarkAt;
import ministream.tests.scenario.TriggerRule;
import ministream.window.StateMode;
import ministream.window.Trigger;
import ministream.window.WindowConfiguration;
import ministream.window.WindowEmission;
import ministream.window.Windows;

/**
 * A crowd of keys that all live through the same story: they wait for a tick, fall due, and get a
 * straggler. Keys are independent, so each must give what the oracle gives for one key.
 */
final class ManyKeys {
  private static final int KEYS = 1100;
  private static final Step EVENT = new Arrival(Literal.of("each key"), 1, Literal.of(1));
  private static final List<Step> STORY =
      List.of(new TickAt(0), EVENT, new TickAt(10), new WatermarkAt(12), EVENT);

  private ManyKeys() {}

  /** The layout's windows of time 1 must end by 12. */
  static void check(Layout layout, StateMode mode, boolean early) {
    Job job =
        Job.of(layout, 20).with(mode).with(early ? new TriggerRule.AfterTime(5) : TriggerRule.NONE);
    Map<String, Integer> sent = new TreeMap<>();
    Receiver<Integer> head = open(job, sent);
    Script<Step> script =
        Script.ofCalls(
            job + "; each event comes once for each of " + KEYS + " keys",
            step -> {
              sent.clear();
              if (step instanceof Arrival event) {
                for (int key = 0; key < KEYS; key++) {
                  head.onEvent(key, event.timestamp());
                }
              } else if (EngineRun.elementOf(step) instanceof Element.Marked<Arrival> marked) {
                head.onMarker(marked.marker());
              }
              return text(sent);
            });
    var ofOneKey = BatchOracle.run(new Scenario("crowd", job, STORY)).fired();
    for (int at = 0; at < STORY.size(); at++) {
      Map<String, Integer> expected = new TreeMap<>();
      for (var emitted : ofOneKey) {
        if (emitted.at() == at) {
          expected.merge(
              emitted.type() + " of size " + emitted.values().size(), KEYS, Integer::sum);
        }
      }
      script.on(STORY.get(at), text(expected));
    }
    script.check("Any number of panes may wait for a tick, or for a straggler.");
  }

  private static Receiver<Integer> open(Job job, Map<String, Integer> sent) {
    boolean plain = job.trigger().equals(TriggerRule.NONE);
    var configuration =
        WindowConfiguration.<Integer>builder()
            .allowedLateness(job.allowedLateness())
            .stateMode(job.mode())
            .trigger(plain ? Trigger.eventTime() : job.trigger().build())
            .build();
    return Streams.<Integer, WindowEmission<Integer, Integer>>open(
        keys ->
            keys.apply(Windows.keyBy(key -> key))
                .window(job.layout().assignerForOperatorTests())
                .aggregate(List::size, configuration)
                .emissions(),
        Streams.showing(
            emission ->
                sent.merge(emission.type() + " of size " + emission.result(), 1, Integer::sum)));
  }

  private static String text(Map<String, Integer> counts) {
    List<String> kinds =
        counts.entrySet().stream().map(kind -> kind.getValue() + " " + kind.getKey()).toList();
    return kinds.isEmpty() ? "nothing" : String.join(", ", kinds);
  }
}
