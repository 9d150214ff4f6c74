package ministream.grader.cli;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.explore.eventfile.DecimalMark;
import ministream.grader.explore.eventfile.EpochUnit;
import ministream.grader.explore.eventfile.ReadOptions;
import ministream.grader.io.BadInput;
import picocli.CommandLine.Option;

/** The options of {@code de run} that say how a row becomes an event. */
final class ReadingOptions {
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
  Optional<String> key = Optional.empty();

  @Option(names = "--value", paramLabel = "C", description = "The column of numbers for --agg.")
  Optional<String> value = Optional.empty();

  @Option(
      names = "--arrival",
      paramLabel = "C",
      description = "The column of processing time, for --early-every.")
  Optional<String> arrival = Optional.empty();

  @Option(
      names = "--zone",
      paramLabel = "Z",
      description =
          "The zone of times that name none, of results, and of --window day. Default: UTC.")
  String zone = "UTC";

  @Option(
      names = "--time-unit",
      paramLabel = "s|ms|us|ns",
      description = "The unit of times that are numbers. Default: ms.")
  EpochUnit timeUnit = EpochUnit.MS;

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

  ReadOptions reading() {
    if (year.isPresent() && (timeFormat.isEmpty() || year.get() < 1000 || year.get() > 9999)) {
      throw new BadInput("--year needs four digits, and a --time-format such as 'MMM d HH:mm:ss'");
    }
    var columns = new ReadOptions.Columns(key, time, value, arrival);
    return new ReadOptions(columns, zoneId(), timeUnit, timeFormat, year, decimalMark, skipBadRows);
  }

  private ZoneId zoneId() {
    try {
      Stream<String> known = ZoneId.getAvailableZoneIds().stream();
      return ZoneId.of(known.filter(zone::equalsIgnoreCase).findAny().orElse(zone));
    } catch (DateTimeException e) {
      throw new BadInput(
          "--zone " + zone + " is not a zone such as UTC, Europe/Vienna or +05:30", e);
    }
  }
}
