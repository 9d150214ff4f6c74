package ministream.tests.window;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import ministream.tests.kit.Faults;
import ministream.tests.kit.Script;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.Step;
import ministream.tests.window.WatchedRun.Part;

/** Has each call that a scenario makes to a user's code throw, one run for each. */
final class UsersFaults {
  /** What these throw reaches an exercise's code unwrapped, so each kind of exception is tried. */
  private static final Set<Part> UNWRAPPED = EnumSet.of(Part.LATE, Part.UNASSIGNED);

  /** A call that the element with this index causes, after so many others to the same part. */
  private record Call(Part part, int element, long earlier) {
    boolean isOf(Part otherPart, int otherElement) {
      return part == otherPart && element == otherElement;
    }
  }

  private final Scenario scenario;
  private final List<Call> calls = new ArrayList<>();

  UsersFaults(Scenario scenario) {
    this.scenario = scenario;
    WatchedRun.run(
        scenario,
        (part, element) -> {
          long earlier = calls.stream().filter(call -> call.isOf(part, element)).count();
          calls.add(new Call(part, element, earlier));
        });
  }

  /** Fails unless the exception stops the run, for every call from this element on. */
  void assertStopTheRun(int firstElement) {
    for (Call call : calls) {
      if (UNWRAPPED.contains(call.part())) {
        Faults.assertPassedOn(settingOf(call), inputOf(call), (input, fault) -> run(call, fault));
      } else if (call.element() >= firstElement) {
        check(
            call,
            "",
            "An exception from a user's function or from downstream must reach whoever runs the job.");
      }
    }
  }

  /** Fails unless the message of an exception from one of these parts starts with the place. */
  void assertAreNamed(String place, Part... parts) {
    for (Call call : calls) {
      if (List.of(parts).contains(call.part())) {
        check(call, place + ": ", "The exception that stops a run says what it was working on.");
      }
    }
  }

  private void check(Call call, String start, String lesson) {
    Optional<String> actual = deviation(call, start);
    if (actual.isPresent()) {
      String expected =
          start.isEmpty() ? "throws it, or wraps it" : "throws StreamException: " + start + "...";
      List<Step> input = inputOf(call);
      int last = input.size() - 1;
      Script<Step> script =
          new Script<>(settingOf(call), (steps, rows) -> rows.add(last, actual.get()));
      input.subList(0, last).forEach(script::on);
      script.on(input.get(last), expected).check(lesson);
    }
  }

  private String settingOf(Call call) {
    return scenario.job() + "; at the last element, " + call.part().words + " throws";
  }

  private List<Step> inputOf(Call call) {
    return scenario.input().subList(0, Math.min(call.element() + 1, scenario.input().size()));
  }

  /** What the run does, unless it throws the call's exception with a message that starts so. */
  private Optional<String> deviation(Call call, String start) {
    RuntimeException fault = new IllegalStateException("a user's bug");
    try {
      return run(call, fault) ? Optional.of("throws nothing") : Optional.empty();
    } catch (RuntimeException e) {
      boolean passedOn =
          Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
              .limit(20)
              .anyMatch(fault::equals);
      return passedOn && String.valueOf(e.getMessage()).startsWith(start)
          ? Optional.empty()
          : Optional.of("throws " + e.getClass().getSimpleName() + ": " + e.getMessage());
    }
  }

  /** Returns whether the call was made: how often a sort compares may differ from run to run. */
  private boolean run(Call call, RuntimeException fault) {
    AtomicInteger made = new AtomicInteger();
    WatchedRun.run(
        new Scenario(scenario.name(), scenario.job(), inputOf(call)),
        (part, element) -> {
          if (call.isOf(part, element) && made.getAndIncrement() == call.earlier()) {
            throw fault;
          }
        });
    return made.get() > call.earlier();
  }
}
