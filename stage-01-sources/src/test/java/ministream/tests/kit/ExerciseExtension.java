package ministream.tests.kit;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import ministream.tests.report.ReplayLine;
import ministream.tests.report.StageFrames;
import ministream.tests.report.Unwritten;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Decides which of an exercise's tests run, and turns what they throw into something to read. */
final class ExerciseExtension implements ExecutionCondition, InvocationInterceptor {
  private static final Namespace RUN = Namespace.create(ExerciseExtension.class);
  private static final String FAILED = "a test has failed";

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    Exercise exercise = exerciseOf(context);
    Optional<String> only = context.getConfigurationParameter("exercise");
    if (only.isPresent() && !only.get().equals(exercise.value())) {
      return ConditionEvaluationResult.disabled("only exercise " + only.get() + " was asked for");
    }
    if (only.isEmpty() && exercise.advanced() && !isOn(context, "ministream.advanced")) {
      return ConditionEvaluationResult.disabled("opt-in: de start 4 --advanced");
    }
    return context.getRoot().getStore(RUN).get(FAILED) == null
        ? ConditionEvaluationResult.enabled("nothing has failed yet")
        : ConditionEvaluationResult.disabled("mend the first failure first");
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    // de watches from outside the JVM, where it can do more than a watchdog inside.
    boolean supervised = isOn(context, "ministream.supervised");
    try {
      if (supervised) {
        test.proceed();
      } else {
        Watchdog.run(test::proceed, Watchdog.limitHere());
      }
    } catch (Throwable thrown) {
      String exercise = exerciseOf(context).value();
      context.getRoot().getStore(RUN).put(FAILED, true);
      throw new Explanation(explain(thrown, exercise, supervised, context));
    }
  }

  private static String explain(
      Throwable thrown, String exercise, boolean supervised, ExtensionContext context)
      throws IOException {
    Optional<Unwritten> unwritten = Unwritten.in(thrown);
    if (unwritten.isPresent()) {
      if (supervised) {
        context.publishReportEntry("unwritten", unwritten.get().exercise());
      }
      return unwritten.get().explainFor(exercise);
    }
    String text = "%s: %s\n%s".formatted(exercise, context.getDisplayName(), describe(thrown));
    if (thrown instanceof Counterexample found && found.scenario().isPresent()) {
      if (!supervised) {
        return text + "\n\n  " + ReplayLine.save(Path.of(""), exercise, found.scenario().get());
      }
      context.publishReportEntry("scenario", found.scenario().get());
    }
    return text;
  }

  private static String describe(Throwable thrown) {
    if (thrown instanceof Counterexample) {
      return thrown.getMessage();
    }
    String text =
        thrown instanceof AssertionError && StageFrames.of(thrown.getStackTrace()).isEmpty()
            ? String.valueOf(thrown.getMessage()).strip()
            : "your code threw " + StageFrames.explain(thrown);
    return (text + lineInTest(thrown)).indent(2).stripTrailing();
  }

  private static String lineInTest(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .filter(frame -> String.valueOf(frame.getFileName()).endsWith("Test.java"))
        .findFirst()
        .map(
            frame ->
                "\n(the test is at %s:%s)".formatted(frame.getFileName(), frame.getLineNumber()))
        .orElse("");
  }

  private static Exercise exerciseOf(ExtensionContext context) {
    return context.getRequiredTestClass().getAnnotation(Exercise.class);
  }

  private static boolean isOn(ExtensionContext context, String setting) {
    return context.getConfigurationParameter(setting, Boolean::parseBoolean).orElse(false);
  }
}
