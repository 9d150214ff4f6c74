package ministream.grader.io;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from running a user's text as a formula. */
public final class Formulas {
  /** A spreadsheet may split at a separator other than the file's, and find a formula after it. */
  private static final Pattern START =
      Pattern.compile("^(?=[\\s\"]*+[=+@-])|[;\\t\\n](?=[ \\r\"]*+[=+@-])");

  private static final Pattern SIGNED_NUMBER = Pattern.compile("[+-][\\d.,\\h]*+([eE][+-]?\\d+)?");

  private Formulas() {}

  /** The cell with an apostrophe wherever a formula could start. A number stays as it is. */
  public static String asText(String cell) {
    return SIGNED_NUMBER.matcher(cell).matches() ? cell : START.matcher(cell).replaceAll("$0'");
  }
}
