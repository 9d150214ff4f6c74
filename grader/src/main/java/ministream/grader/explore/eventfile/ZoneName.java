package ministream.grader.explore.eventfile;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.regex.Pattern;

/**
 * What the name of a zone in a time means. Java takes an abbreviation for some region that uses it,
 * and not the same one in every version. Here it is one offset, whatever the season.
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
          Map.entry("+01", "CET WEST"),
          Map.entry("+02", "CEST EET SAST"),
          Map.entry("+03", "EEST"),
          Map.entry("+08", "AWST HKT SGT"),
          Map.entry("+09", "JST KST"),
          Map.entry("+10", "AEST"),
          Map.entry("+11", "AEDT"),
          Map.entry("+12", "NZST"),
          Map.entry("+13", "NZDT"));

  private static final DateTimeFormatter GENERIC = DateTimeFormatter.ofPattern("v", Locale.US);

  private ZoneName() {}

  /**
   * The offset that a name stands for, or a region if the name says nothing of the season.
   *
   * @param javas what Java took it for
   * @param given the zone of {@code --zone}
   */
  static ZoneId meaning(String name, ZoneId javas, ZoneId given, LocalDateTime local)
      throws BadRow {
    if (ID_OR_OFFSET.matcher(name).matches()) {
      return javas;
    }
    Optional<ZoneId> meant = offsetIn(given, name, local).or(() -> beyondDoubt(name));
    if (meant.isPresent()) {
      return meant.get();
    }
    if (name.length() > 5) { // It is written out, as in India Standard Time.
      return offsetIn(javas, name, local).orElse(javas);
    }
    if (GENERIC.format(local.atZone(given)).equalsIgnoreCase(name)) {
      return given;
    }
    throw new BadRow.Ambiguous(
        "%s can stand for several offsets, and %s does not use it; give the --zone that does"
            .formatted(BadRow.quoted(name), given));
  }

  private static Optional<ZoneId> beyondDoubt(String name) {
    return BEYOND_DOUBT.entrySet().stream()
        .filter(
            names -> List.of(names.getValue().split(" ")).contains(name.toUpperCase(Locale.ROOT)))
        .findAny()
        .map(names -> ZoneOffset.of(names.getKey()));
  }

  /** A zone's standard or summer offset in those days, if it has this name for one of them. */
  private static Optional<ZoneId> offsetIn(ZoneId zone, String name, LocalDateTime local) {
    ZoneRules rules = zone.getRules();
    Instant then = local.atZone(zone).toInstant();
    ZoneOffset standard = rules.getStandardOffset(then);
    TimeZone names = TimeZone.getTimeZone(zone);
    int style = name.contains(" ") ? TimeZone.LONG : TimeZone.SHORT;
    if (names.getDisplayName(false, style, Locale.US).equalsIgnoreCase(name)) {
      return Optional.of(standard);
    }
    ZoneOffset summer =
        rules.isDaylightSavings(then)
            ? rules.getOffset(then)
            : ZoneOffset.ofTotalSeconds(standard.getTotalSeconds() + 3600);
    return Optional.<ZoneId>of(summer)
        .filter(any -> names.getDisplayName(true, style, Locale.US).equalsIgnoreCase(name));
  }
}
