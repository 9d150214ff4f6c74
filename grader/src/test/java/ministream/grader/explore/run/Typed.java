package ministream.grader.explore.run;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ministream.grader.fixtures.Ran;

/** Runs commands that are written as they are typed, with several options in one string. */
public final class Typed {
  public static final Path SAMPLE = Path.of("../docs/sample/orders.csv");

  /** The options that the README gives for the sample. */
  public static final String SAMPLE_OPTIONS =
      "--key region --time placed --value amount --agg sum --window 1m --delay 10s --lateness 30s";

  private Typed() {}

  /** Runs de. A string is split at its spaces, and a path is one argument. */
  public static Ran de(Object... arguments) {
    return Ran.de(words(arguments).toArray());
  }

  static Ran onATerminal(Object... arguments) {
    return Ran.watched("out", words(arguments).toArray());
  }

  static List<String> words(Object... arguments) {
    return Stream.of(arguments)
        .flatMap(
            given ->
                given instanceof String text
                    ? Stream.of(text.split(" "))
                    : Stream.of(given.toString()))
        .toList();
  }

  /** The rows of CSV results, without the header. */
  static List<String> resultsOf(Ran ran) {
    return ran.out().lines().skip(1).toList();
  }
}
