package ministream.tests.kit;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.DisplayNameGenerator;

/** Shows the test {@code aWindowExcludesItsEnd} as "a window excludes its end". */
final class Sentences extends DisplayNameGenerator.Simple {
  @Override
  public String generateDisplayNameForMethod(
      List<Class<?>> enclosingTypes, Class<?> testClass, Method test) {
    return test.getName().replaceAll("(?=[A-Z])|(?<=[a-z])(?=[0-9])", " ").toLowerCase(Locale.ROOT);
  }
}
