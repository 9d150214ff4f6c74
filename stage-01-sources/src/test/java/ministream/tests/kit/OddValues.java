package ministream.tests.kit;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import ministream.source.Element;
import ministream.source.Watermark;

/** Values that code might take for no value, for several, for a message, or for each other. */
public final class OddValues {
  /** One of them comes twice in a row. */
  public static final List<Object> ALL =
      Collections.unmodifiableList(
          Arrays.asList(
              null,
              "a",
              "a",
              "",
              0,
              false,
              Double.NaN,
              List.of(),
              List.of(1, 2),
              Optional.empty(),
              Optional.of(1),
              new Watermark(3),
              Element.event(4, 5),
              new IllegalStateException(),
              new Equal("one"),
              new Equal("another")));

  public static final String LESSON =
      "A null, a repeat or any other object is a value like any other.";

  /** All these are equal, as two states of one order may be, and yet each has its own content. */
  public record Equal(Object content) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Equal;
    }

    @Override
    public int hashCode() {
      return 0;
    }

    @Override
    public String toString() {
      return String.valueOf(content);
    }
  }

  private OddValues() {}
}
