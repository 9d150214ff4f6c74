package ministream.grader.explore.eventfile;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * How to read a file.
 *
 * @param zone of the times that name none
 * @param year of the first row, if the times have none
 */
public record ReadOptions(
    Columns columns,
    ZoneId zone,
    EpochUnit timeUnit,
    Optional<String> timeFormat,
    Optional<Integer> year,
    Optional<DecimalMark> decimalMark,
    boolean skipBadRows) {

  /** The names of the columns that make an event. */
  public record Columns(
      Optional<String> key, String time, Optional<String> value, Optional<String> arrival) {
    /** Those that a table must have, given which names it has. */
    List<String> named(Predicate<String> exists) {
      Stream<String> times =
          Stream.concat(Stream.of(time), arrival.stream())
              .flatMap(name -> ColumnNames.parts(name, exists).stream());
      return Stream.concat(times, Stream.concat(key.stream(), value.stream())).toList();
    }
  }
}
