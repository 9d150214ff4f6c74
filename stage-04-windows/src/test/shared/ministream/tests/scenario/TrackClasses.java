package ministream.tests.scenario;

import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import ministream.window.WindowAssigner;

/** Finds the assigners of opt-in tracks by name, since this package must compile without them. */
final class TrackClasses {
  private TrackClasses() {}

  /** Calls a static method that takes longs. */
  static WindowAssigner make(String track, String owner, String method, Object... numbers) {
    Class<?>[] types = Collections.nCopies(numbers.length, long.class).toArray(Class<?>[]::new);
    try {
      return (WindowAssigner)
          Class.forName("ministream.window." + owner)
              .getMethod(method, types)
              .invoke(null, numbers);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException refusal
          ? refusal
          : new IllegalStateException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new NotInStage(
          "this stage 4 has no %1$s.%2$s: it comes with the track %3$s (--with %3$s)"
              .formatted(owner, method, track),
          e);
    }
  }
}
