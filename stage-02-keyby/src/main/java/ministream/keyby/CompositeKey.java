package ministream.keyby;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A key of several strings, numbers or enum constants. It has a {@link StableHash}, and keys are
 * ordered part by part. No exercise needs this class.
 */
public final class CompositeKey implements Comparable<CompositeKey> {
  private final Object[] parts;
  private final int hashCode;

  private CompositeKey(Object[] parts) {
    int hash = 0;
    for (Object part : parts) {
      boolean isNumber = part instanceof Number && part instanceof Comparable;
      if (!(part instanceof String
          || isNumber
          || part instanceof Enum
          || part instanceof Character)) {
        throw new IllegalArgumentException(
            "the part %s of the key %s is not a string, number or enum"
                .formatted(part, Arrays.toString(parts)));
      }
      // With the usual factor of 31, the keys (0, 31) and (1, 0) would collide.
      hash = hash * 1_000_003 + part.hashCode();
    }
    this.parts = parts;
    this.hashCode = hash;
  }

  /** The key with these parts. Two keys are equal if their parts are, so 7 differs from 7L. */
  public static CompositeKey of(Object... parts) {
    if (parts == null || parts.length == 0) {
      throw new IllegalArgumentException("a composite key needs at least one part");
    }
    return new CompositeKey(parts.clone());
  }

  /** The parts, in the order that they were given. */
  public List<Object> parts() {
    return List.of(parts);
  }

  /** The first part that differs decides. A key comes before the longer keys that begin with it. */
  @Override
  public int compareTo(CompositeKey other) {
    return Arrays.compare(parts, other.parts, CompositeKey::compareParts);
  }

  /** Where classes are mixed, numbers come first, by value. Then the name of the class decides. */
  @SuppressWarnings("unchecked") // Every class that a part may have is comparable with itself.
  private static int compareParts(Object one, Object other) {
    if (classOf(one) == classOf(other)) {
      return ((Comparable<Object>) one).compareTo(other);
    }
    int order =
        one instanceof Number first && other instanceof Number second
            ? Double.compare(first.doubleValue(), second.doubleValue())
            : Boolean.compare(other instanceof Number, one instanceof Number);
    return order != 0 ? order : classOf(one).getName().compareTo(classOf(other).getName());
  }

  private static Class<?> classOf(Object part) {
    return part instanceof Enum<?> constant ? constant.getDeclaringClass() : part.getClass();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof CompositeKey key && Arrays.equals(parts, key.parts);
  }

  @Override
  public int hashCode() {
    return hashCode;
  }

  @Override
  public String toString() {
    return Arrays.stream(parts).map(String::valueOf).collect(Collectors.joining(", ", "(", ")"));
  }
}
