package ministream.tests.report;

import java.util.Comparator;

/** The form and the order of exercise numbers such as {@code 4.1}. */
public final class ExerciseIds {
  /** A regular expression for one. */
  public static final String PATTERN = "\\d{1,2}\\.\\d{1,2}";

  /** By stage and then by number, so that 4.10 comes after 4.9. */
  public static final Comparator<String> ORDER =
      Comparator.<String>comparingInt(id -> Integer.parseInt(id.substring(0, id.indexOf('.'))))
          .thenComparingInt(id -> Integer.parseInt(id.substring(id.indexOf('.') + 1)));

  private ExerciseIds() {}
}
