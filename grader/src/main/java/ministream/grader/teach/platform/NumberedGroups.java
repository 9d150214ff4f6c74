package ministream.grader.teach.platform;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads Canvas' names that have three numbers in a row. In {@code team_7_14_503_a.zip} the first
 * number belongs to a group's name, and in {@code royal_12_501_4_a.zip} the last belongs to the
 * file's name.
 */
record NumberedGroups(Predicate<Student> listed, Set<Integer> digitsOfUploads) {
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?<name>(?:.*?_)??\\d+)_(?<id>[1-9]\\d*)_(?<upload>[1-9]\\d*)_(?<file>.+)",
          Pattern.DOTALL);
  private static final int MOST_DIGITS_OF_A_GROUP = 3;

  /** The entries, with those of such groups read again. */
  static List<Entry> readIn(List<Entry> entries, Predicate<Student> listed) {
    Set<Integer> digitsOfUploads =
        entries.stream()
            .filter(entry -> !entry.isText() && asGroup(entry).isEmpty())
            .map(entry -> entry.part("upload").length())
            .collect(Collectors.toSet());
    NumberedGroups groups = new NumberedGroups(listed, digitsOfUploads);
    return entries.stream()
        .map(entry -> asGroup(entry).filter(group -> groups.isMeant(group, entry)).orElse(entry))
        .toList();
  }

  private static Optional<Entry> asGroup(Entry entry) {
    return Optional.of(ENTRY.matcher(entry.parts().group()))
        .filter(Matcher::matches)
        .filter(parts -> parts.group("id").equals(entry.part("upload")))
        .filter(any -> entry.part("late").isEmpty() && entry.part("id").matches("\\d+"))
        .map(parts -> new Entry(entry.source(), parts));
  }

  /** Whether the name is a group's. Without a roster, the lengths of the numbers decide. */
  private boolean isMeant(Entry group, Entry single) {
    if (!single.part("name").isEmpty() && isListed(single.part("name"), single)) {
      return false;
    }
    if (isListed("", group) || isListed("", single)) {
      return isListed("", group);
    }
    String upload = group.part("upload");
    return single.part("id").length() <= MOST_DIGITS_OF_A_GROUP
        && new BigInteger(upload).compareTo(new BigInteger(group.part("id"))) > 0
        && (digitsOfUploads.isEmpty() || digitsOfUploads.contains(upload.length()));
  }

  private boolean isListed(String name, Entry entry) {
    return listed.test(new Student(Platform.CANVAS, name, entry.part("id"), "", "", ""));
  }
}
