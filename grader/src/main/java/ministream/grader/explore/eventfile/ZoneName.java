package ministream.grader.explore.eventfile;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the offset that a zone's name, such as EST, stands for. Java maps an abbreviation to some
 * region, and the region differs between versions. Here a name has one offset in every season.
 */
final class ZoneName {
  private static final Pattern ID_OR_OFFSET = Pattern.compile("(?i)UTC?|GMT|Z|.*[/\\d].*");

  /** The abbreviations that have one meaning, by their offsets. */
  private static final Map<String, String> BEYOND_DOUBT =
      Map.ofEntries(
          Map.entry("-10", "HST"),
          Map.entry("-09", "AKST"),
          Map.entry("-08", "AKDT"),
          Map.entry("-07", "PDT"),
          Map.entry("-06", "MDT"),
          Map.entry("-05", "EST"),
          Map.entry("-04", "EDT"),
          Map.entry("+00", "WET"),
          Map.entry("+01", "CET WEST WAT"),
          Map.entry("+02", "CEST EET SAST CAT"),
          Map.entry("+03", "EEST EAT"),
          Map.entry("+08", "AWST HKT SGT"),
          Map.entry("+09", "JST KST"),
          Map.entry("+10", "AEST"),
          Map.entry("+11", "AEDT"),
          Map.entry("+12", "NZST"),
          Map.entry("+13", "NZDT"));

  /** So far ahead that each zone follows the last rules that Java knows. */
  private static final Instant LATEST = Instant.parse("2100-01-01T00:00:00Z");

  private ZoneName() {}

  /**
   * The offset that a name stands for, or a region if the name says nothing of the season.
   *
   * @param javas the zone that Java took the name for
   * @param given the zone of {@code --zone}
   */
  static ZoneId meaning(String name, ZoneId javas, ZoneId given, LocalDateTime local)
      throws BadRow {
    if (ID_OR_OFFSET.matcher(name).matches()) {
      return javas;
    }
    // The table comes first: Java 17 still calls Amman's time EET, though it is now at +03:00.
    Optional<ZoneId> meant = beyondDoubt(name).or(() -> meaningIn(given, name, local));
    if (meant.isEmpty() && name.contains(" ")) { // It is written out, as in India Standard Time.
      meant = meaningIn(javas, name, local);
    }
    return meant.orElseThrow(
        () ->
            new BadRow.Ambiguous(
                "the offset of %s is in doubt, as %s is not known to use it on that date; give the --zone that does"
                    .formatted(BadRow.quoted(name), given)));
  }

  private static Optional<ZoneId> beyondDoubt(String name) {
    return BEYOND_DOUBT.entrySet().stream()
        .filter(
            names -> List.of(names.getValue().split(" ")).contains(name.toUpperCase(Locale.ROOT)))
        .findAny()
        .map(names -> ZoneOffset.of(names.getKey()));
  }

  /** What a zone meant by a name in those days, if it is one of that zone's names. */
  private static Optional<ZoneId> meaningIn(ZoneId zone, String name, LocalDateTime local) {
    ZoneRules rules = zone.getRules();
    ZonedDateTime then = local.atZone(zone);
    ZoneOffset standard = rules.getStandardOffset(then.toInstant());
    // Java has only today's names, which say nothing of a time when the zone had another offset.
    if (!standard.equals(rules.getStandardOffset(LATEST))) {
      return Optional.empty();
    }
    boolean writtenOut = name.contains(" ");
    TimeZone names = TimeZone.getTimeZone(zone);
    int style = writtenOut ? TimeZone.LONG : TimeZone.SHORT;
    // Java has a summer name even for a zone without summer time, so look at the year around.
    List<Instant> year =
        IntStream.of(0, -3, 3, -6, 6)
            .mapToObj(months -> then.plusMonths(months).toInstant())
            .toList();
    if (names.getDisplayName(false, style, Locale.US).equalsIgnoreCase(name)) {
      return Optional.<ZoneId>of(standard)
          .filter(any -> year.stream().map(rules::getOffset).anyMatch(standard::equals));
    }
    if (names.getDisplayName(true, style, Locale.US).equalsIgnoreCase(name)) {
      return year.stream().filter(rules::isDaylightSavings).findFirst().map(rules::getOffset);
    }
    String seasonless =
        DateTimeFormatter.ofPattern(writtenOut ? "vvvv" : "v", Locale.US).format(then);
    return Optional.of(zone).filter(any -> seasonless.equalsIgnoreCase(name));
  }
}
