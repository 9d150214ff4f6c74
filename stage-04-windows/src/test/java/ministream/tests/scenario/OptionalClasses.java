package ministream.tests.scenario;

import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.stream.Stream;
import ministream.window.WindowAssigner;

/**
 * Finds by name what a stage 4 may lack: a track that was not chosen, or a class that is newer than
 * the stage. This package has to compile and run without them.
 */
final class OptionalClasses {
  private static final String UPDATE = "`de update` adds it";

  private OptionalClasses() {}

  static WindowAssigner sessions(long gap) {
    return make(find("SessionWindows", track("sessions")), "withGap", gap);
  }

  static WindowAssigner slices(long size, long slide, long offset) {
    return make(find("SlicedWindows", track("slices")), "of", size, slide, offset);
  }

  static WindowAssigner calendar(String units, ZoneId zone, long offset) {
    Class<?> calendar = find("CalendarWindows", UPDATE);
    return offset == 0
        ? make(calendar, units, zone)
        : make(calendar, units, zone, Duration.ofMillis(offset));
  }

  static void requireSnapshots() {
    find("SnapshotFormat", UPDATE);
  }

  private static String track(String name) {
    return "it comes with the track " + name + " (--with " + name + ")";
  }

  private static Class<?> find(String name, String remedy) {
    try {
      return Class.forName("ministream.window." + name);
    } catch (ClassNotFoundException e) {
      throw new NotInStage("this stage 4 has no " + name + ": " + remedy, e);
    }
  }

  /** Calls a static method that takes longs, zones and durations. */
  private static WindowAssigner make(Class<?> owner, String method, Object... arguments) {
    Class<?>[] types = Stream.of(arguments).map(OptionalClasses::typeOf).toArray(Class<?>[]::new);
    try {
      return (WindowAssigner) owner.getMethod(method, types).invoke(null, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException refusal
          ? refusal
          : new IllegalStateException(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new NotInStage(
          "this stage 4's %s has no such %s(...): %s"
              .formatted(owner.getSimpleName(), method, UPDATE),
          e);
    }
  }

  private static Class<?> typeOf(Object argument) {
    if (argument instanceof Long) {
      return long.class;
    }
    return argument instanceof ZoneId ? ZoneId.class : Duration.class;
  }
}
