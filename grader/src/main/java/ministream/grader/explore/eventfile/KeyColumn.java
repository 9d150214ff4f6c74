package ministream.grader.explore.eventfile;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import ministream.grader.explore.eventfile.Table.Cell;

/** Reads a column's keys. Two keys that look alike get a warning, but stay two keys. */
final class KeyColumn {
  private static final int LONGEST = 1000;
  private static final int MOST_COMPARED = 1000;
  private static final int MOST_KNOWN = 20_000;
  private static final Pattern EASY_TO_MISS = Pattern.compile("[\\s\\p{Cc}\\p{Cf}]|\\.$");

  private final Consumer<String> warnings;

  /** The first keys, by their cells. A key that is found here needs no checks. */
  private final Map<String, String> known = new HashMap<>();

  private final Map<String, String> byLooks = new HashMap<>();
  private boolean warned;

  KeyColumn(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  String read(Cell cell) throws BadRow {
    String key = known.get(cell.text());
    return key != null ? key : readNew(cell);
  }

  private String readNew(Cell cell) throws BadRow {
    if (cell.text().length() > LONGEST) {
      throw new BadRow("is over the limit of " + LONGEST + " characters for a key");
    }
    if (cell.text().contains(Lines.UNREADABLE)) { // Two such keys could not be told apart.
      throw new BadRow.Ambiguous(
          "has bytes that are not text in the encoding of the file's start; save the file as UTF-8");
    }
    // An accent may be one character or two, and both spellings are the same key.
    String key = Normalizer.normalize(cell.text(), Normalizer.Form.NFC);
    if (!warned && known.size() < MOST_COMPARED) {
      compare(key);
    }
    if (known.size() < MOST_KNOWN) {
      known.put(cell.text(), key);
    }
    return key;
  }

  private void compare(String key) {
    String plain = Normalizer.normalize(key, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    String twin = byLooks.putIfAbsent(EASY_TO_MISS.matcher(plain).replaceAll(""), key);
    if (twin != null && !twin.equals(key)) {
      warned = true;
      warnings.accept(
          "the keys %s and %s look alike, but count as two"
              .formatted(BadRow.quoted(twin), BadRow.quoted(key)));
    }
  }
}
