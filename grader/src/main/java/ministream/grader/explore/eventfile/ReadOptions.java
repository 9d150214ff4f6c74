package ministream.grader.explore.eventfile;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How to read a file.
 *
 * @param zone of the times that name none
 */
public record ReadOptions(
    Columns columns,
    ZoneId zone,
    EpochUnit timeUnit,
    Optional<String> timeFormat,
    Optional<DecimalMark> decimalMark,
    boolean skipBadRows) {

  /** The names of the columns that make an event. */
  public record Columns(
      Optional<String> key, String time, Optional<String> value, Optional<String> arrival) {
    List<String> named() {
      return Stream.of(Optional.of(time), key, value, arrival).flatMap(Optional::stream).toList();
    }
  }
}
