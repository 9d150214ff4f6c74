package ministream.tests.kit;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/**
 * Counts what can be reached from an object, without asking stage code. It reads the fields of the
 * stages' classes, with the static ones of each and of the class around it, and looks into the
 * JDK's containers through their interfaces.
 */
public final class Reachable {
  private record Held(String field, Object object) {}

  private final Map<String, Integer> counts = new LinkedHashMap<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Class<?>> classes = new HashSet<>();
  private final Queue<Held> unvisited = new ArrayDeque<>();

  private Reachable() {}

  /** How much each field holds, as in {@code PaneStore.open}, the nearest to the root first. */
  public static Map<String, Integer> from(Object root) {
    Reachable walk = new Reachable();
    walk.reach("", root);
    while (!walk.unvisited.isEmpty()) {
      walk.visit(walk.unvisited.remove());
    }
    return walk.counts;
  }

  private void reach(String field, Object object) {
    if (object != null) {
      counts.merge(field, sizeOf(object), Integer::sum);
      if (seen.add(object)) {
        unvisited.add(new Held(field, object));
      }
    }
  }

  private void visit(Held held) {
    if (held.object() instanceof Class<?> owner) {
      reachStaticsOf(owner);
    }
    Class<?> type = held.object().getClass();
    for (; isOfAStage(type); type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          reach(nameOf(field), read(field, held.object()));
        }
      }
      reachStaticsOf(type);
      reachStaticsOf(type.getNestHost());
    }
    // A stage's own kind of list has been counted by its fields, unless it extends a whole one.
    if (type == held.object().getClass() || !Modifier.isAbstract(type.getModifiers())) {
      contentsOf(type, held.object()).forEach(content -> reach(held.field(), content));
    }
  }

  private void reachStaticsOf(Class<?> type) {
    if (isOfAStage(type) && classes.add(type)) {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())) {
          reach(nameOf(field), read(field, null));
        }
      }
    }
  }

  private static Stream<?> contentsOf(Class<?> type, Object object) {
    if (Map.class.isAssignableFrom(type)) {
      return ((Map<?, ?>) object)
          .entrySet().stream().flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()));
    } else if (Collection.class.isAssignableFrom(type)) {
      return ((Collection<?>) object).stream();
    } else if (object instanceof Object[] array) {
      return Arrays.stream(array);
    } else if (object instanceof Map.Entry<?, ?> entry) {
      return Stream.of(entry.getKey(), entry.getValue());
    } else if (object instanceof AtomicReference<?> reference) {
      return Stream.ofNullable(reference.get());
    }
    return object instanceof Optional<?> optional ? optional.stream() : Stream.empty();
  }

  private static int sizeOf(Object object) {
    if (object instanceof CharSequence text) {
      return text.length();
    } else if (object instanceof BitSet bits) {
      return bits.length();
    }
    return object.getClass().isArray() ? Array.getLength(object) : 1;
  }

  private static boolean isOfAStage(Class<?> type) {
    return type.getName().startsWith("ministream.")
        && !type.getName().startsWith("ministream.tests.");
  }

  private static String nameOf(Field field) {
    Class<?> owner = field.getDeclaringClass();
    return owner.isSynthetic()
        ? "a lambda in " + owner.getNestHost().getSimpleName()
        : owner.getName().substring(owner.getPackageName().length() + 1) + "." + field.getName();
  }

  private static Object read(Field field, Object owner) {
    try {
      field.setAccessible(true);
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
