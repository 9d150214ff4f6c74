package ministream.window;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Says how a snapshot stores a job's keys, accumulators and results. It is immutable.
 *
 * <p>The {@link #standard()} format knows the JDK's numbers, strings, times, optionals, everyday
 * collections, and arrays of {@code long}, {@code int}, {@code double} and {@code byte}. That
 * covers {@link Aggregators}. Add classes of your own with {@link #with}.
 */
public final class SnapshotFormat {
  private final List<StoredType> types;

  private SnapshotFormat(List<StoredType> types) {
    this.types = types;
  }

  /** The format that knows no class of your own. */
  public static SnapshotFormat standard() {
    return new SnapshotFormat(StoredType.STANDARD);
  }

  /**
   * This format with one more class, which is stored under its name.
   *
   * @param toFields takes an object apart, into values that the format can store. A snapshot calls
   *     it twice.
   * @param fromFields makes the object again from those values
   */
  public <T> SnapshotFormat with(
      Class<T> type, Function<T, List<?>> toFields, Function<Fields, T> fromFields) {
    StoredType added =
        new StoredType(
            type.getName(),
            /* hasIdentity= */ true,
            type::isInstance,
            toFields.compose(type::cast),
            Objects.requireNonNull(fromFields, "fromFields"));
    return new SnapshotFormat(Stream.concat(Stream.of(added), types.stream()).toList());
  }

  StoredType typeOf(Object value) {
    for (StoredType type : types) {
      if (type.covers().test(value)) {
        return type;
      }
    }
    throw unknown("cannot store a " + value.getClass().getTypeName());
  }

  StoredType named(String name) {
    return types.stream()
        .filter(type -> type.name().equals(name))
        .findFirst()
        .orElseThrow(() -> unknown("holds a " + name));
  }

  private static IllegalArgumentException unknown(String problem) {
    return new IllegalArgumentException(
        "the snapshot " + problem + "; add that class to the SnapshotFormat with with(...)");
  }

  /** The stored values of one object, in the order that they were given. */
  public static final class Fields {
    private final Iterator<?> unread;

    Fields(Iterator<?> unread) {
      this.unread = unread;
    }

    /** The next value. Take it as the type that it was stored with. */
    // Only the caller knows that type, and a wrong one fails where the value is assigned.
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <T> T next() {
      return (T) unread.next();
    }

    /** All the values that have not been taken. */
    List<Object> rest() {
      List<Object> values = new ArrayList<>();
      unread.forEachRemaining(values::add);
      return values;
    }
  }
}
