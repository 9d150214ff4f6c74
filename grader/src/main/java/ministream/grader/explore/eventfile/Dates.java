package ministream.grader.explore.eventfile;

import static ministream.grader.explore.eventfile.BadRow.quoted;

import com.ethlo.time.DateTime;
import com.ethlo.time.ITU;
import com.ethlo.time.TimezoneOffset;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns an ISO 8601 time, or a local time in a zone, into an instant. */
final class Dates {
  private static final String FRACTION_AND_ZONE =
      "(?:[.,](\\d{1,9})\\d*)?)?)? ?([Zz]|UTC|GMT|(?:UTC|GMT)?[+-]\\d\\d(?::?\\d\\d)?)?";

  /** ISO 8601 and its everyday relatives. With the year first, the month is always next. */
  private static final List<Pattern> YEAR_FIRST =
      Stream.of(
              "(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?=$|[Tt ])(?:[Tt ] ?(\\d\\d?):(\\d\\d)(?::(\\d\\d)",
              "(\\d{4})(\\d\\d)(\\d\\d)(?=[Tt])(?:[Tt](\\d\\d)(\\d\\d)(?:(\\d\\d)")
          .map(
              start ->
                  Pattern.compile(start + FRACTION_AND_ZONE + "(?:(?<=[Z\\d])\\[([\\w/+-]+)])?"))
          .toList();

  /** A refusal costs ITU more than the patterns take, so it gets only so many. */
  private int triesLeft = 1000;

  /** The instant, if the text has the form of ISO 8601. */
  Optional<Instant> iso(String text, ZoneId zone) throws BadRow {
    // ITU knows only the usual forms, but reads them ten times as fast as the patterns do.
    if (triesLeft > 0) {
      try {
        DateTime time = ITU.parseLenient(text);
        ZoneId offset = time.getOffset().<ZoneId>map(TimezoneOffset::toZoneOffset).orElse(zone);
        return Optional.of(placed(text, time.toLocalDatetime(), offset));
      } catch (DateTimeException unusual) {
        triesLeft--;
      }
    }
    return byPatterns(text, zone);
  }

  static Optional<Instant> byPatterns(String text, ZoneId zone) throws BadRow {
    for (Pattern form : YEAR_FIRST) {
      Matcher parts = form.matcher(text);
      if (parts.matches()) {
        try {
          return Optional.of(placed(text, localTimeOf(parts), zoneOf(parts, zone)));
        } catch (DateTimeException e) {
          throw new BadRow(quoted(text) + " is not a real time: " + e.getMessage());
        }
      }
    }
    return Optional.empty();
  }

  private static LocalDateTime localTimeOf(Matcher parts) {
    String fraction = parts.group(7);
    return LocalDateTime.of(
        number(parts, 1),
        number(parts, 2),
        number(parts, 3),
        number(parts, 4),
        number(parts, 5),
        number(parts, 6),
        fraction == null ? 0 : Integer.parseInt((fraction + "00000000").substring(0, 9)));
  }

  private static int number(Matcher parts, int group) {
    return parts.start(group) < 0 ? 0 : Integer.parseInt(parts.group(group));
  }

  /** An offset wins over a region in brackets. */
  private static ZoneId zoneOf(Matcher parts, ZoneId otherwise) {
    if (parts.start(8) >= 0) {
      return ZoneId.of(parts.group(8).replace('z', 'Z'));
    }
    return parts.start(9) < 0 ? otherwise : ZoneId.of(parts.group(9));
  }

  /** The one instant at which a zone had this local time. */
  static Instant placed(String text, LocalDateTime local, ZoneId zone) throws BadRow {
    if (zone instanceof ZoneOffset offset) {
      return local.toInstant(offset);
    }
    List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
    if (offsets.isEmpty()) {
      throw new BadRow(
          "%s never happened in %s, as the clocks went forward".formatted(quoted(text), zone));
    }
    if (offsets.size() > 1) {
      throw new BadRow(
          "%s happened twice in %s, as the clocks went back; write %s or %s after it, and [XXX] after a --time-format"
              .formatted(quoted(text), zone, offsets.get(0), offsets.get(1)));
    }
    return local.toInstant(offsets.get(0));
  }
}
