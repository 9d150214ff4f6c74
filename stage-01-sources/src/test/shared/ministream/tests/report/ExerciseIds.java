package ministream.tests.report;

import java.util.Comparator;

/** The form and the order of exercise ids such as {@code 4.1} and {@code 4.9a}. */
public final class ExerciseIds {
  /** A regular expression for one id. */
  public static final String PATTERN = "\\d{1,2}\\.\\d{1,2}[a-z]?";

  /** By stage, then by number, then by letter, so that 4.10 comes after 4.9c. */
  public static final Comparator<String> ORDER =
      Comparator.<String>comparingInt(id -> Integer.parseInt(id.substring(0, id.indexOf('.'))))
          .thenComparingInt(id -> Integer.parseInt(numberOf(id).substring(id.indexOf('.') + 1)))
          .thenComparing(Comparator.naturalOrder());

  private ExerciseIds() {}

  /** An id without its letter. */
  public static String numberOf(String id) {
    return Character.isLetter(id.charAt(id.length() - 1)) ? id.substring(0, id.length() - 1) : id;
  }

  /** Whether a name means the exercise with this id. The name 4.9 means 4.9a, 4.9b and 4.9c. */
  public static boolean names(String name, String id) {
    return name.equals(id) || name.equals(numberOf(id));
  }
}
