package ministream.tests.kit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.tests.report.Comparison;

/** One input, with a way to work out what should come of it and a way to see what does. */
public interface Trial {
  /** What is being run, such as "tumbling size 10". */
  String setting();

  /** The elements of the input. */
  List<?> input();

  default int length() {
    return input().size();
  }

  /** Runs both sides. */
  Comparison compare();

  /** The same trial without the elements from one index up to another. */
  Trial without(int from, int to);

  /** Trials like this one with plainer settings or values. Each must be strictly plainer. */
  default List<Trial> plainer() {
    return List.of();
  }

  /** The trial as a line for {@code de replay}, if it can be written as one. */
  default Optional<String> scenario() {
    return Optional.empty();
  }

  /** A list without the elements from one index up to another. */
  static <T> List<T> cut(List<T> list, int from, int to) {
    return Stream.concat(list.stream().limit(from), list.stream().skip(to)).toList();
  }
}
