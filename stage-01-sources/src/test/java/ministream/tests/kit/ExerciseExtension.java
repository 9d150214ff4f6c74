package ministream.tests.kit;

import java.io.File;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import ministream.tests.report.ExerciseIds;
import ministream.tests.report.Explanation;
import ministream.tests.report.Failure;
import ministream.tests.report.FullHeap;
import ministream.tests.report.Printout;
import ministream.tests.report.ReplayLine;
import ministream.tests.report.Unwritten;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.opentest4j.TestAbortedException;

/** Decides which of an exercise's tests run, and turns what they throw into something to read. */
final class ExerciseExtension implements ExecutionCondition, InvocationInterceptor {
  private static final Namespace RUN = Namespace.create(ExerciseExtension.class);

  /** Maven names the module's folder in a property, and an IDE runs the tests in that folder. */
  private static final Path MODULE = Path.of(System.getProperty("basedir", "")).toAbsolutePath();

  private static final Path ROOT = Objects.requireNonNullElse(MODULE.getParent(), MODULE);

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    Exercise exercise = exerciseOf(context);
    Optional<String> only = context.getConfigurationParameter("exercise");
    if (only.isPresent() && !ExerciseIds.names(only.get(), exercise.value())) {
      summaryOf(context).skipped(exercise.value(), only.get());
      return ConditionEvaluationResult.disabled("only exercise " + only.get() + " was asked for");
    }
    return summaryOf(context).hasFailed() && !isOn(context, "ministream.allTests")
        ? ConditionEvaluationResult.disabled("mend the first failure first")
        : ConditionEvaluationResult.enabled("no failure has stopped the run");
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> method, ExtensionContext context)
      throws Throwable {
    // de limits the test from outside the JVM, and words its failure itself.
    boolean supervised = isOn(context, "ministream.supervised");
    String exercise = exerciseOf(context).value();
    RunSummary summary = summaryOf(context);
    try {
      if (supervised) {
        test.proceed();
      } else {
        Watchdog.run(test::proceed, Watchdog.limitHere());
        summary.passed(exercise, Printout.take());
      }
    } catch (TestAbortedException skipped) {
      throw skipped; // An example that needs what the learner's own design does without.
    } catch (Throwable thrown) {
      FullHeap.freeReserve();
      summary.failed();
      throw supervised ? thrown : explained(Failure.of(thrown), exercise, context.getDisplayName());
    }
  }

  private static Explanation explained(Failure failure, String exercise, String test) {
    StringJoiner text = new StringJoiner("\n\n").add(failure.explain(exercise, test));
    if (!failure.scenario().isEmpty()) {
      text.add("  " + ReplayLine.save(ROOT, exercise, failure.scenario(), de(), Path.of(".")));
    }
    String printed = Printout.take();
    if (!printed.isEmpty()) {
      text.add("Your code printed:\n" + printed.indent(2).stripTrailing());
    }
    text.add(
        "Next: %s, and test again. To find its lesson and hints: %s test"
            .formatted(
                failure instanceof Unwritten todo
                        && ExerciseIds.ORDER.compare(todo.exercise(), exercise) <= 0
                    ? "write exercise " + todo.exercise()
                    : "mend exercise " + exercise,
                de()));
    return new Explanation(failure, text.toString());
  }

  /** A commit from Windows loses the launcher's run bit. */
  private static String de() {
    File launcher = ROOT.resolve("de").toFile();
    return launcher.exists() && !launcher.canExecute() ? "sh de" : ReplayLine.DE;
  }

  private static RunSummary summaryOf(ExtensionContext context) {
    return context
        .getRoot()
        .getStore(RUN)
        .computeIfAbsent(RunSummary.class, key -> startRun(), RunSummary.class);
  }

  private static RunSummary startRun() {
    TestedSources.keep(ROOT, MODULE);
    return new RunSummary();
  }

  private static Exercise exerciseOf(ExtensionContext context) {
    return context.getRequiredTestClass().getAnnotation(Exercise.class);
  }

  private static boolean isOn(ExtensionContext context, String setting) {
    return context.getConfigurationParameter(setting, Boolean::parseBoolean).orElse(false);
  }
}
