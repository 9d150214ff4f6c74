package ministream.window;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import ministream.keyby.CompositeKey;
import ministream.window.SnapshotFormat.Fields;

/**
 * How a snapshot takes one kind of object apart, and makes it again. In the end everything is made
 * of nulls, longs, strings and byte arrays. The names and the fields are part of the stored format.
 *
 * @param hasIdentity false for plain values such as numbers, of which a copy is as good
 */
record StoredType(
    String name,
    boolean hasIdentity,
    Predicate<Object> covers,
    Function<Object, List<?>> toFields,
    Function<Fields, ?> fromFields) {

  /**
   * The classes behind {@code List.of}, {@code unmodifiableList}, {@code emptyList} and the like.
   */
  private static final Pattern UNMODIFIABLE =
      Pattern.compile(
          "java\\.util\\.(ImmutableCollections\\$|Collections\\$(Unmodifiable|Empty|Singleton))"
              + "(?!Sorted|Navigable).*");

  @SuppressWarnings("JdkObsolete") // A LinkedList has to come back as one.
  static final List<StoredType> STANDARD =
      List.of(
          // The list is searched in order, and each pane has a window and most have a count or a
          // sum.
          of(
              Window.class,
              it -> List.of(it.start(), it.end()),
              in -> new Window(in.next(), in.next())),
          of(
              long[].class,
              array -> boxedOnDemand(array.length, at -> array[at]),
              in -> in.rest().stream().mapToLong(Long.class::cast).toArray()),
          single(Boolean.class, flag -> flag ? 1L : 0L, in -> in.<Long>next() == 1),
          single(Integer.class, Integer::longValue, in -> in.<Long>next().intValue()),
          single(Short.class, Short::longValue, in -> in.<Long>next().shortValue()),
          single(Byte.class, Byte::longValue, in -> in.<Long>next().byteValue()),
          single(Double.class, Double::doubleToLongBits, in -> Double.longBitsToDouble(in.next())),
          single(Float.class, Float::floatToIntBits, in -> Float.intBitsToFloat(in.next())),
          single(Character.class, String::valueOf, in -> in.<String>next().charAt(0)),
          single(BigInteger.class, String::valueOf, in -> new BigInteger(in.<String>next())),
          single(BigDecimal.class, String::valueOf, in -> new BigDecimal(in.<String>next())),
          single(Instant.class, String::valueOf, in -> Instant.parse(in.<String>next())),
          single(Duration.class, String::valueOf, in -> Duration.parse(in.<String>next())),
          single(LocalDate.class, String::valueOf, in -> LocalDate.parse(in.<String>next())),
          single(UUID.class, String::valueOf, in -> UUID.fromString(in.next())),
          single(NoKey.class, NoKey::name, in -> NoKey.valueOf(in.next())),
          of(CompositeKey.class, CompositeKey::parts, in -> CompositeKey.of(in.rest().toArray())),
          of(
              Either.Left.class,
              it -> Collections.singletonList(it.value()),
              in -> new Either.Left<>(in.next())),
          of(
              Either.Right.class,
              it -> Collections.singletonList(it.value()),
              in -> new Either.Right<>(in.next())),
          of(
              Sides.class,
              it -> List.of(it.left(), it.right()),
              in -> new Sides<>(in.next(), in.next())),
          of(
              int[].class,
              array -> boxedOnDemand(array.length, at -> array[at]),
              in -> in.rest().stream().mapToInt(Integer.class::cast).toArray()),
          of(
              double[].class,
              array -> boxedOnDemand(array.length, at -> array[at]),
              in -> in.rest().stream().mapToDouble(Double.class::cast).toArray()),
          new StoredType(
              "Optional",
              /* hasIdentity= */ false,
              Optional.class::isInstance,
              optional -> ((Optional<?>) optional).stream().toList(),
              in -> in.rest().stream().findFirst()),
          collection(ArrayList.class, items -> items),
          collection(LinkedList.class, LinkedList::new),
          collection(ArrayDeque.class, ArrayDeque::new),
          collection(HashSet.class, HashSet::new),
          collection(LinkedHashSet.class, LinkedHashSet::new),
          collection(TreeSet.class, TreeSet::new),
          collection(List.class, Collections::unmodifiableList),
          collection(Set.class, items -> Collections.unmodifiableSet(new LinkedHashSet<>(items))),
          map(HashMap.class, HashMap::new),
          map(
              "LinkedHashMap in access order",
              StoredType::isInAccessOrder,
              StoredType::inAccessOrder),
          map(LinkedHashMap.class, entries -> entries),
          map(TreeMap.class, TreeMap::new),
          map(Map.class, Collections::unmodifiableMap));

  private static <T> StoredType of(
      Class<T> type, Function<T, List<?>> toFields, Function<Fields, T> fromFields) {
    return new StoredType(
        type.getSimpleName(),
        /* hasIdentity= */ true,
        type::isInstance,
        toFields.compose(type::cast),
        fromFields);
  }

  private static <T> StoredType single(
      Class<T> type, Function<T, ?> toField, Function<Fields, T> fromFields) {
    return new StoredType(
        type.getSimpleName(),
        /* hasIdentity= */ false,
        type::isInstance,
        value -> List.of(toField.apply(type.cast(value))),
        fromFields);
  }

  private static StoredType collection(Class<?> type, Function<List<?>, ?> fromItems) {
    return new StoredType(
        type.getSimpleName(),
        /* hasIdentity= */ true,
        value -> comesBackAs(type, value),
        items -> new ArrayList<>((Collection<?>) items),
        in -> fromItems.apply(in.rest()));
  }

  private static StoredType map(Class<?> type, Function<Map<Object, Object>, ?> fromEntries) {
    return map(type.getSimpleName(), value -> comesBackAs(type, value), fromEntries);
  }

  private static StoredType map(
      String name, Predicate<Object> covers, Function<Map<Object, Object>, ?> fromEntries) {
    return new StoredType(
        name,
        /* hasIdentity= */ true,
        covers,
        map -> {
          List<Object> fields = new ArrayList<>();
          ((Map<?, ?>) map).forEach((key, value) -> fields.addAll(Arrays.asList(key, value)));
          return fields;
        },
        in -> {
          Map<Object, Object> entries = new LinkedHashMap<>();
          for (Iterator<Object> fields = in.rest().iterator(); fields.hasNext(); ) {
            entries.put(fields.next(), fields.next());
          }
          return fromEntries.apply(entries);
        });
  }

  private static List<?> boxedOnDemand(int size, IntFunction<?> element) {
    return new AbstractList<Object>() {
      @Override
      public Object get(int index) {
        return element.apply(index);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  /** No method tells a map's kind of order, but a clone has the same kind and can be tried. */
  private static boolean isInAccessOrder(Object value) {
    if (value.getClass() != LinkedHashMap.class) {
      return false;
    }
    @SuppressWarnings("unchecked") // The clone is emptied, and nothing else sees it.
    var trial = (Map<Integer, Integer>) ((LinkedHashMap<?, ?>) value).clone();
    trial.clear();
    List.of(1, 2, 1).forEach(key -> trial.put(key, key));
    return trial.keySet().iterator().next() == 2;
  }

  private static Map<Object, Object> inAccessOrder(Map<Object, Object> entries) {
    Map<Object, Object> map = new LinkedHashMap<>(entries.size(), 0.75f, /* accessOrder= */ true);
    map.putAll(entries);
    return map;
  }

  /**
   * Whether a collection that is made again as this type behaves as the value did. A subclass or a
   * comparator would be lost. An interface stands for the unmodifiable collections of its kind.
   */
  private static boolean comesBackAs(Class<?> type, Object value) {
    boolean fits =
        value.getClass() == type
            || (type.isInstance(value)
                && UNMODIFIABLE.matcher(value.getClass().getName()).matches());
    return fits
        && !hasComparator(value instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) value);
  }

  /** An unmodifiable view hides the class of what it wraps, but not the spliterator. */
  private static boolean hasComparator(Collection<?> items) {
    Spliterator<?> order = items.spliterator();
    return order.hasCharacteristics(Spliterator.SORTED) && order.getComparator() != null;
  }
}
