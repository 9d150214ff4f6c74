package ministream.tests.window;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import ministream.tests.report.Printout;
import ministream.tests.scenario.Scenario;
import ministream.tests.scenario.TriggerRule;
import ministream.tests.window.WatchedRun.Part;

/** Places to look, for a failure whose cause may lie outside the code that its test is about. */
final class Suspects {
  private static final String PACKAGE = "ministream.window.";

  static final List<String> STATIC_IN_ASSIGNERS = staticState("TumblingWindows", "SlidingWindows");
  private static final List<String> STATIC_IN_OPERATORS =
      staticState(
          "WindowClock",
          "WindowOperator",
          "PaneStore",
          "EarlyFiring",
          "Emitter",
          "SessionStore",
          "SessionOperator",
          "SliceGrid",
          "SlicedOperator");

  private Suspects() {}

  static List<String> inOperator(Scenario failing) {
    List<String> notes = new ArrayList<>(detours(failing));
    notes.addAll(STATIC_IN_OPERATORS);
    return notes;
  }

  /** Sees from the stack whether 4.3 went round a supplied method that later exercises need. */
  private static Set<String> detours(Scenario failing) {
    boolean triggered = !failing.job().trigger().equals(TriggerRule.NONE);
    boolean lenient = failing.job().allowedLateness() > 0;
    Set<String> notes = new LinkedHashSet<>();
    if (!lenient && !triggered) {
      return notes;
    }
    String printed = Printout.take();
    try {
      WatchedRun.run(
          failing,
          (part, element) -> {
            if (part == Part.ADD && goesRound("addToPanes", "join")) {
              notes.add(
                  "Look at exercise 4.3: WindowOperator.addToPanes adds a value without calling join,"
                      + "\n  and it is join that passes the pane on to onStraggler and to the trigger.");
            }
            if (part == Part.EMISSION
                && triggered
                && goesRound("onWatermarkAdvanced", "fireOnTime")) {
              notes.add(
                  "Look at exercise 4.3: WindowOperator.onWatermarkAdvanced fires a pane without calling"
                      + "\n  fireOnTime, and it is fireOnTime that has EarlyFiring forget the pane.");
            }
          });
    } catch (RuntimeException | StackOverflowError e) {
      return notes; // The failure's table shows what was thrown.
    } finally {
      // The failure shows what its own run printed, and not this run's copy of that.
      Printout.take();
      System.out.print(printed);
    }
    return notes;
  }

  private static boolean goesRound(String caller, String supplied) {
    List<String> methods =
        StackWalker.getInstance()
            .walk(
                frames ->
                    frames
                        .filter(frame -> frame.getClassName().equals(PACKAGE + "WindowOperator"))
                        .map(StackWalker.StackFrame::getMethodName)
                        .toList());
    return methods.contains(caller)
        && !methods.contains(supplied)
        && classNamed("WindowOperator")
            .flatMap(operator -> Stream.of(operator.getDeclaredMethods()))
            .anyMatch(method -> method.getName().equals(supplied));
  }

  /** A note for each static field of these classes that can carry something from run to run. */
  private static List<String> staticState(String... classes) {
    return Stream.of(classes)
        .flatMap(Suspects::classNamed)
        .flatMap(type -> Stream.of(type.getDeclaredFields()))
        .filter(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
        .filter(field -> !Modifier.isFinal(field.getModifiers()) || isContainer(field))
        .map(
            field ->
                "Look at %s.%s: it is static, so every job shares it, those of earlier tests too."
                    .formatted(field.getDeclaringClass().getSimpleName(), field.getName()))
        .toList();
  }

  private static boolean isContainer(Field field) {
    return Map.class.isAssignableFrom(field.getType())
        || Collection.class.isAssignableFrom(field.getType());
  }

  /** None if the stage lacks it, as one from scratch or without a track does. */
  private static Stream<Class<?>> classNamed(String name) {
    try {
      return Stream.of(Class.forName(PACKAGE + name, false, Suspects.class.getClassLoader()));
    } catch (ClassNotFoundException | LinkageError e) {
      return Stream.empty();
    }
  }
}
