package ministream.tests.kit;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import ministream.source.Element;
import ministream.source.Watermark;

/** Values that code might take for no value, for several, or for a message. */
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
              new IllegalStateException()));

  public static final String LESSON =
      "A null, a repeat or any other object is a value like any other.";

  private OddValues() {}
}
