package ministream.tests.window;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import ministream.tests.kit.Script;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.window.WatchedRun.Part;

/** Checks that the exception which stops a run says what the engine was working on. */
final class FailurePlaces {
  private FailurePlaces() {}

  /** Has each call of the part throw, and fails unless the message starts with the place. */
  static void check(Scenario scenario, String place, Part part) {
    List<Integer> elements = new ArrayList<>();
    WatchedRun.run(
        scenario,
        (called, element) -> {
          if (called == part) {
            elements.add(element);
          }
        });
    String expected = "throws StreamException: " + place + ": ...";
    for (int call = 0; call < elements.size(); call++) {
      int last = elements.get(call);
      String actual = outcome(scenario, part, call, place + ": ", expected);
      Script<Step> script =
          new Script<>(
              scenario.job() + "; at the last element, " + part.words + " throws",
              (steps, rows) -> rows.add(last, actual));
      scenario.input().subList(0, last).forEach(script::on);
      script
          .on(scenario.input().get(last), expected)
          .check("The exception that stops a run says what it was working on.");
    }
  }

  private static String outcome(
      Scenario scenario, Part part, int call, String start, String right) {
    AtomicInteger made = new AtomicInteger();
    try {
      WatchedRun.run(
          scenario,
          (called, element) -> {
            if (called == part && made.getAndIncrement() == call) {
              throw new IllegalStateException("a user's bug");
            }
          });
      return "throws nothing";
    } catch (RuntimeException e) {
      return String.valueOf(e.getMessage()).startsWith(start)
          ? right
          : "throws " + e.getClass().getSimpleName() + ": " + e.getMessage();
    }
  }
}
