package ministream.grader.teach.platform;

import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which of one student's entries count.
 *
 * @param notes which entries were left out, and why
 */
record Attempts(List<Entry> latest, List<String> notes) {
  private static final DateTimeFormatter TIME =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .appendPattern("[yyyy-MM-dd[-][ ]][[MMMM d][MMM d][d MMMM][d MMM] yyyy ]")
          .appendPattern("[HH-mm-ss][hhmm a][HHmm]")
          .toFormatter(Locale.ENGLISH);

  static Attempts among(List<Entry> entries) {
    List<String> times = entries.stream().map(entry -> entry.part("time")).distinct().toList();
    if (times.size() == 1) {
      return entries.get(0).part("upload").isEmpty()
          ? new Attempts(entries, List.of())
          : lastUploads(entries);
    }
    String last;
    try {
      last = Collections.max(times, Comparator.comparing(Attempts::parse));
    } catch (DateTimeParseException e) {
      return new Attempts(
          entries, List.of("cannot tell which attempt is the latest: " + String.join("; ", times)));
    }
    String others =
        times.stream().filter(time -> !time.equals(last)).collect(Collectors.joining(" and "));
    return new Attempts(
        entries.stream().filter(entry -> entry.part("time").equals(last)).toList(),
        List.of("the attempt of " + last + " counts, not that of " + others));
  }

  /** The latest attempt's upload number or time. Empty if it is unclear which is the latest. */
  String stamp() {
    Entry last = latest.get(0);
    return latest.stream().allMatch(entry -> entry.part("time").equals(last.part("time")))
        ? last.part("upload") + last.part("time")
        : "";
  }

  /** The number and the name of the upload that feedback should answer: a zip, if there is one. */
  String upload() {
    return latest.stream()
        .filter(entry -> !entry.part("upload").isEmpty())
        .map(entry -> entry.part("upload") + "_" + entry.part("file"))
        .max(Comparator.comparing(name -> name.matches("(?is).*\\.zip")))
        .orElse("");
  }

  /** Compares two stamps. False if one cannot be read. */
  static boolean isLater(String stamp, String other) {
    try {
      return (stamp.matches("\\d+") && other.matches("\\d+"))
          ? new BigInteger(stamp).compareTo(new BigInteger(other)) > 0
          : parse(stamp).isAfter(parse(other));
    } catch (DateTimeParseException unreadable) {
      return false;
    }
  }

  /** A file's name has no colon, so half past nine is {@code 930 AM} or {@code 9_30 AM}. */
  private static LocalDateTime parse(String time) {
    String plain =
        time.replaceAll("[:_.,]", "")
            .replaceAll("\\h+", " ")
            .replace("Sept ", "Sep ")
            .replaceFirst(" (\\d{3})\\b", " 0$1");
    return LocalDateTime.parse(plain, TIME);
  }

  /** A file that is uploaded again gets a number, as in {@code work-1.zip}. */
  static String withoutNumber(Entry entry) {
    return entry.part("file").replaceFirst("(?i)(?<!stage)-\\d{1,2}(?=\\.[a-z.]+$)", "");
  }

  private static Attempts lastUploads(List<Entry> entries) {
    List<Entry> newestFirst = new ArrayList<>(entries);
    newestFirst.sort(
        Comparator.comparing((Entry entry) -> new BigInteger(entry.part("upload"))).reversed());
    Attempts attempts = new Attempts(new ArrayList<>(), new ArrayList<>());
    Set<String> seen = new HashSet<>();
    for (Entry entry : newestFirst) {
      if (seen.add(withoutNumber(entry))) {
        attempts.latest.add(entry);
      } else {
        attempts.notes.add("left out " + entry.source().path() + ", as it was uploaded again");
      }
    }
    return attempts;
  }
}
