package ministream.grader.jvm.child;

import java.lang.annotation.Annotation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ministream.tests.report.TestMethods;
import org.opentest4j.TestAbortedException;

/**
 * A graded test of the course. Those are plain methods, and are called without JUnit, which would
 * add a third to their time.
 */
public record CourseTestMethod(Method method, String rule) implements RunnableTest {
  /** The kit is loaded with the code under test, so its annotation is known here only by name. */
  private static final String RULE = "ministream.tests.kit.Rule";

  /** The methods that have a rule, in the order of the source. No stage code runs. */
  public static List<CourseTestMethod> in(Class<?> type) throws ReflectiveOperationException {
    Method[] methods = type.getDeclaredMethods();
    Arrays.sort(methods, TestMethods.asWrittenIn(type));
    List<CourseTestMethod> tests = new ArrayList<>();
    for (Method method : methods) {
      for (Annotation mark : method.getAnnotations()) {
        if (mark.annotationType().getName().equals(RULE)) {
          Object rule = mark.annotationType().getMethod("value").invoke(mark);
          tests.add(new CourseTestMethod(method, (String) rule));
        }
      }
    }
    return tests;
  }

  @Override
  public String name() {
    return TestMethods.sentenceOf(method);
  }

  /** A test aborts if it cannot judge the learner's design. That counts as skipped, not failed. */
  @Override
  public String run() throws Throwable {
    Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
    AccessibleObject.setAccessible(new AccessibleObject[] {constructor, method}, true);
    try {
      method.invoke(constructor.newInstance());
      return "";
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof TestAbortedException skipped) {
        return skipped.getMessage();
      }
      throw e.getCause();
    }
  }
}
