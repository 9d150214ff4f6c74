package ministream.grader.explore.eventfile;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the column that a user means, whatever its case and spacing. */
final class ColumnNames {
  private static final int MOST_LISTED = 50;

  private ColumnNames() {}

  /** The places of the names that fit best. An exact match beats any other. */
  static List<Integer> matching(List<String> names, String wanted) {
    UnaryOperator<String> form = names.contains(wanted) ? name -> name : ColumnNames::plain;
    return IntStream.range(0, names.size())
        .filter(at -> form.apply(names.get(at)).equals(form.apply(wanted)))
        .boxed()
        .toList();
  }

  /**
   * The columns of a time: the one of this name, or else those that it joins, as date+time does.
   */
  static List<String> parts(String name, Predicate<String> exists) {
    boolean joins = name.indexOf('+') > 0 || name.indexOf(',') > 0;
    return joins && !exists.test(name) ? List.of(name.split(" *[+,] *", -1)) : List.of(name);
  }

  static String listed(List<String> names) {
    return names.stream()
            .filter(name -> !name.isEmpty())
            .limit(MOST_LISTED)
            .map(BadRow::quoted)
            .collect(Collectors.joining(", "))
        + (names.size() > MOST_LISTED ? " and more" : "");
  }

  private static String plain(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .strip()
        .replace('\n', ' ')
        .toLowerCase(Locale.ROOT);
  }
}
