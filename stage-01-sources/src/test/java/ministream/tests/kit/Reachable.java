package ministream.tests.kit;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Counts what can be reached from an object, without asking stage code. It reads the fields of the
 * stages' classes, with the static ones of each and of the class around it, and looks into the
 * JDK's containers through their interfaces.
 */
public final class Reachable {
  private record Held(String field, Object object) {}

  private record Slot(String name, Field field, boolean isStatic) {}

  /** Kept, since finding a class's fields costs far more than reading them. */
  private static final ClassValue<List<Slot>> SLOTS =
      new ClassValue<>() {
        @Override
        protected List<Slot> computeValue(Class<?> type) {
          Field[] fields = type.getDeclaredFields();
          AccessibleObject.setAccessible(fields, true);
          return Arrays.stream(fields)
              .map(field -> new Slot(nameOf(field), field, Modifier.isStatic(field.getModifiers())))
              .toList();
        }
      };

  private final Map<String, Integer> counts = new LinkedHashMap<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Set<Class<?>> classes = new HashSet<>();
  private final Queue<Held> unvisited = new ArrayDeque<>();

  private Reachable() {}

  /** How much each field holds, as in {@code PaneStore.open}, the nearest to the root first. */
  public static Map<String, Integer> from(Object root) {
    return walked(root).counts;
  }

  /** The objects themselves, apart from strings and longs. The set tells them apart by identity. */
  public static Set<Object> objectsFrom(Object root) {
    return walked(root).seen;
  }

  private static Reachable walked(Object root) {
    Reachable walk = new Reachable();
    walk.reach("", root);
    while (!walk.unvisited.isEmpty()) {
      walk.visit(walk.unvisited.remove());
    }
    return walk;
  }

  private void reach(String field, Object object) {
    if (object != null) {
      counts.merge(field, sizeOf(object), Integer::sum);
      if (!(object instanceof String || object instanceof Long) && seen.add(object)) {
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
      for (Slot slot : SLOTS.get(type)) {
        if (!slot.isStatic()) {
          reach(slot.name(), read(slot.field(), held.object()));
        }
      }
      reachStaticsOf(type);
      reachStaticsOf(type.getNestHost());
    }
    // A stage's own kind of list has been counted by its fields, unless it extends a whole one.
    if (type == held.object().getClass() || !Modifier.isAbstract(type.getModifiers())) {
      reachContents(type, held.field(), held.object());
    }
  }

  private void reachStaticsOf(Class<?> type) {
    if (isOfAStage(type) && classes.add(type)) {
      for (Slot slot : SLOTS.get(type)) {
        if (slot.isStatic()) {
          reach(slot.name(), read(slot.field(), null));
        }
      }
    }
  }

  private void reachContents(Class<?> type, String field, Object object) {
    if (Map.class.isAssignableFrom(type)) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
        reach(field, entry.getKey());
        reach(field, entry.getValue());
      }
    } else if (Collection.class.isAssignableFrom(type)) {
      for (Object content : (Collection<?>) object) {
        reach(field, content);
      }
    } else if (object instanceof Object[] array) {
      for (Object content : array) {
        reach(field, content);
      }
    } else if (object instanceof Map.Entry<?, ?> entry) {
      reach(field, entry.getKey());
      reach(field, entry.getValue());
    } else if (object instanceof AtomicReference<?> reference) {
      reach(field, reference.get());
    } else if (object instanceof Optional<?> optional) {
      reach(field, optional.orElse(null));
    }
  }

  private static int sizeOf(Object object) {
    if (object instanceof CharSequence text) {
      return text.length();
    } else if (object instanceof BitSet bits) {
      return bits.length();
    } else if (object instanceof BigInteger bits) {
      return bits.bitLength() / Long.SIZE + 1;
    } else if (object instanceof StringJoiner text) {
      return text.length();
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
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
