package ministream.tests.kit;

import java.util.Comparator;
import ministream.tests.report.ExerciseIds;
import org.junit.jupiter.api.ClassDescriptor;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.ClassOrdererContext;

/** Runs test classes by exercise, with the examples last in each, and then all that have none. */
public final class ExerciseOrder implements ClassOrderer {
  @Override
  public void orderClasses(ClassOrdererContext context) {
    context
        .getClassDescriptors()
        .sort(
            Comparator.<ClassDescriptor, String>comparing(
                    test -> test.findAnnotation(Exercise.class).map(Exercise::value).orElse(null),
                    Comparator.nullsLast(ExerciseIds.ORDER))
                .thenComparing(test -> test.getTestClass().getName().contains(".examples."))
                .thenComparing(test -> test.getTestClass().getName()));
  }
}
