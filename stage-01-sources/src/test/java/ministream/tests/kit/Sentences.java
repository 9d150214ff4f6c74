package ministream.tests.kit;

import java.lang.reflect.Method;
import java.util.List;
import ministream.tests.report.TestMethods;
import org.junit.jupiter.api.DisplayNameGenerator;

/** Shows each test as a sentence. */
final class Sentences extends DisplayNameGenerator.Simple {
  @Override
  public String generateDisplayNameForMethod(
      List<Class<?>> enclosingTypes, Class<?> testClass, Method test) {
    return TestMethods.sentenceOf(test);
  }
}
