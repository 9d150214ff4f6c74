package ministream.grader.explore.eventfile;

import static ministream.grader.explore.eventfile.BadRow.quoted;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;

/** Reads a column's times by {@code --time-format}, strictly: 31 April is never the 30th. */
final class TimePattern {
  /** As in POSIX, a year of two digits lies from 1969 to 2068. */
  private static final int FIRST_SHORT_YEAR = 1969;

  /** Quoted text, and the fields that Java's own reading of a pattern does not settle. */
  private static final Pattern PART = Pattern.compile("'[^']*'|[yu]+|[zv]+|(?<=:)S+");

  private final ZoneId zone;
  private final Optional<LogYear> logYear;
  private final boolean padsWithSpaces;
  private final DateTimeFormatter format;

  /** The pattern up to a zone's name, and up to the end of that name. Empty if it has none. */
  private final List<DateTimeFormatter> aroundZoneName;

  TimePattern(String given, ReadOptions reading, Consumer<String> warnings) {
    if (reading.year.isPresent() && firstPart(given, "[yu]+").isPresent()) {
      throw new BadInput("--year is for times without a year, but --time-format has one");
    }
    this.zone = reading.zone();
    this.logYear = reading.year.map(first -> new LogYear(first, warnings));
    this.padsWithSpaces = given.contains("pp") || given.contains("  ");
    String pattern = logYear.isPresent() ? "uuuu " + given : given;
    try {
      this.format = formatter(pattern);
      this.aroundZoneName =
          firstPart(pattern, "[zv]+").stream()
              .flatMap(name -> Stream.of(name.start(), name.end()))
              .map(end -> formatter(pattern.substring(0, end)))
              .toList();
    } catch (IllegalArgumentException e) {
      throw new BadInput(
          "--time-format %s is not a pattern such as 'dd/MM/yyyy HH:mm:ss': %s"
              .formatted(quoted(given), e.getMessage()),
          e);
    }
  }

  private static Optional<MatchResult> firstPart(String pattern, String regex) {
    return PART.matcher(pattern).results().filter(part -> part.group().matches(regex)).findFirst();
  }

  private static DateTimeFormatter formatter(String pattern) {
    DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
    int done = 0;
    for (MatchResult part : PART.matcher(pattern).results().toList()) {
      if (part.group().matches("yy|uu|S|SSS")) {
        builder.appendPattern(pattern.substring(done, part.start()));
        done = part.end();
        if (part.group().startsWith("S")) {
          builder.appendValue(ChronoField.MILLI_OF_SECOND); // After a colon it is no fraction.
        } else {
          builder.appendValueReduced(ChronoField.YEAR, 2, 2, FIRST_SHORT_YEAR);
        }
      }
    }
    // Strictly, yyyy is a year of an era, and makes no date without one.
    return builder
        .appendPattern(pattern.substring(done))
        .parseDefaulting(ChronoField.ERA, 1)
        .toFormatter(Locale.US)
        .withResolverStyle(ResolverStyle.STRICT);
  }

  Instant read(String cell) throws BadRow {
    String spaced = cell.replace('\u202F', ' ');
    // Syslog puts a second space before a day of one digit.
    String text = padsWithSpaces ? spaced : spaced.replace("  ", " ");
    if (logYear.isPresent()) {
      TemporalAccessor fields = format.parseUnresolved("2000 " + text, new ParsePosition(0));
      text = logYear.get().of(fields) + " " + text;
    }
    TemporalAccessor parsed;
    try {
      parsed = format.parse(text);
    } catch (DateTimeException e) {
      throw new BadRow(quoted(cell) + " does not fit --time-format" + causeOf(e, text));
    }
    LocalDateTime local = localTimeOf(cell, parsed);
    Instant time = Dates.placed(cell, local, zoneOf(text, parsed, local));
    logYear.ifPresent(year -> year.follow(cell, local.toLocalDate()));
    return time;
  }

  private String causeOf(DateTimeException misfit, String text) {
    if (misfit.getCause() != null) {
      return ": " + misfit.getCause().getMessage();
    }
    boolean failsAtZoneName =
        !aroundZoneName.isEmpty()
            && aroundZoneName.get(0).parseUnresolved(text, new ParsePosition(0)) != null
            && aroundZoneName.get(1).parseUnresolved(text, new ParsePosition(0)) == null;
    return failsAtZoneName
        ? ": it has no zone name that this Java knows; write such a name into the pattern, as in"
            + " \"HH:mm 'BRT'\", and give its offset as --zone"
        : "";
  }

  private static LocalDateTime localTimeOf(String cell, TemporalAccessor parsed) throws BadRow {
    LocalDate date = parsed.query(TemporalQueries.localDate());
    LocalTime time = parsed.query(TemporalQueries.localTime());
    if (date == null
        || (time == null
            && Stream.of(ChronoField.values())
                .anyMatch(field -> field.isTimeBased() && parsed.isSupported(field)))) {
      throw new BadRow.Ambiguous(
          "--time-format does not make a whole date and time of "
              + quoted(cell)
              + ". It needs yyyy (or --year), MM and dd, and for the hour HH, or hh with a for AM"
              + " and PM");
    }
    if (date.getYear() < 100) {
      throw new BadRow.Ambiguous(
          quoted(cell) + " is in the year " + date.getYear() + "; for two digits, write yy");
    }
    return date.atTime(Objects.requireNonNullElse(time, LocalTime.MIDNIGHT));
  }

  private ZoneId zoneOf(String text, TemporalAccessor parsed, LocalDateTime local) throws BadRow {
    ZoneId offset = parsed.query(TemporalQueries.offset());
    ZoneId written = parsed.query(TemporalQueries.zoneId());
    if (offset != null || written == null || aroundZoneName.isEmpty()) {
      return Stream.of(offset, written, zone).filter(Objects::nonNull).findFirst().orElseThrow();
    }
    String name =
        text.substring(endOf(aroundZoneName.get(0), text), endOf(aroundZoneName.get(1), text));
    return ZoneName.meaning(name, written, zone, local);
  }

  private static int endOf(DateTimeFormatter start, String text) {
    ParsePosition position = new ParsePosition(0);
    var unused = start.parseUnresolved(text, position);
    return position.getIndex();
  }
}
