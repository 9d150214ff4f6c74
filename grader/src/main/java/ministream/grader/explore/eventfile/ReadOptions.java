package ministream.grader.explore.eventfile;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import picocli.CommandLine.Option;

/** The options of {@code de run} that say how a row becomes an event. */
public final class ReadOptions {
  @Option(
      names = "--time",
      required = true,
      paramLabel = "C",
      description = "The column of event time, or two joined, as in date+time.")
  String time;

  @Option(
      names = "--key",
      paramLabel = "C",
      description = "The column to group by. Default: one group.")
  public Optional<String> key = Optional.empty();

  @Option(names = "--value", paramLabel = "C", description = "The column of numbers for --agg.")
  public Optional<String> value = Optional.empty();

  @Option(
      names = "--arrival",
      paramLabel = "C",
      description = "The column of processing time, for --early-every.")
  public Optional<String> arrival = Optional.empty();

  @Option(
      names = "--zone",
      paramLabel = "Z",
      description =
          "The zone of times that name none, of results, and of --window day. Default: UTC.")
  String zoneName = "UTC";

  @Option(
      names = "--time-unit",
      paramLabel = "s|ms|us|ns",
      description = "The unit of times that are numbers. Default: ms.")
  public EpochUnit timeUnit = EpochUnit.MS;

  @Option(
      names = "--time-format",
      paramLabel = "P",
      description = "For other times, a pattern such as 'dd/MM/yyyy HH:mm:ss'.")
  Optional<String> timeFormat = Optional.empty();

  @Option(
      names = "--year",
      paramLabel = "N",
      description = "The year of the first row, for a --time-format without one.")
  Optional<Integer> year = Optional.empty();

  @Option(
      names = "--decimal-mark",
      paramLabel = "point|comma",
      description = "For numbers that could be read both ways, such as 1,234.")
  Optional<DecimalMark> decimalMark = Optional.empty();

  @Option(names = "--skip-bad-rows", description = "Count the rows that cannot be read, and go on.")
  boolean skipBadRows;

  public ZoneId zone() {
    try {
      Stream<String> known = ZoneId.getAvailableZoneIds().stream();
      return ZoneId.of(known.filter(zoneName::equalsIgnoreCase).findAny().orElse(zoneName));
    } catch (DateTimeException e) {
      throw new BadInput(
          "--zone " + zoneName + " is not a zone such as UTC, Europe/Vienna or +05:30", e);
    }
  }

  /** The columns that a table must have, given which names it has. The time's come first. */
  List<String> columns(Predicate<String> exists) {
    Stream<String> times =
        Stream.concat(Stream.of(time), arrival.stream())
            .flatMap(name -> ColumnNames.parts(name, exists).stream());
    return Stream.concat(times, Stream.concat(key.stream(), value.stream())).toList();
  }
}
