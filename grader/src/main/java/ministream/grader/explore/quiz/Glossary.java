package ministream.grader.explore.quiz;

import java.util.List;
import java.util.ResourceBundle;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Explains the course's words. The explanations are in {@code glossary.properties}. */
final class Glossary {
  private static final ResourceBundle MEANINGS =
      ResourceBundle.getBundle(Glossary.class.getPackageName() + ".glossary");

  private static final Pattern WORD =
      Pattern.compile("\\b(" + String.join("|", MEANINGS.keySet()) + ")[sd]?\\b");

  /** A word and its explanation. */
  record Entry(String word, String meaning) {}

  private Glossary() {}

  /** The course's words in a text, and those that their explanations use. */
  static List<Entry> of(String text) {
    SortedSet<String> words = new TreeSet<>(String.CASE_INSENSITIVE_ORDER.thenComparing(w -> w));
    collect(text, words);
    return words.stream().map(word -> new Entry(word, MEANINGS.getString(word))).toList();
  }

  private static void collect(String text, SortedSet<String> words) {
    for (String word : WORD.matcher(text).results().map(found -> found.group(1)).toList()) {
      if (words.add(word)) {
        collect(MEANINGS.getString(word), words);
      }
    }
  }
}
