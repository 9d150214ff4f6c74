package ministream.grader.teach.platform;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ministream.grader.io.BadInput;
import ministream.grader.io.SavedText;

/**
 * Finds Blackboard's students. Its file names join the title and the user name with an underscore,
 * which both may hold too. A receipt has the user name, and failing that the title is what all the
 * names begin with.
 */
final class Receipts {
  private static final int HEAD_BYTES = 1024;
  private static final Pattern FIRST_LINE = Pattern.compile("[^:\\n]+: (.+) \\((\\S+)\\)");

  /** A number before the last word is taken for the title's end. Any other word is unclear. */
  private static final Pattern UNCLEAR_USER = Pattern.compile(".+_[^_ ]*[^_ \\d]_[^_]+");

  private final Map<String, String> names = new HashMap<>();
  private String title;

  Receipts(List<Entry> entries) {
    title = entries.get(0).part("id");
    for (Entry entry : entries) {
      while (!title.isEmpty() && !entry.part("id").startsWith(title + "_")) {
        title = title.substring(0, Math.max(0, title.lastIndexOf('_')));
      }
    }
    entries.stream().filter(entry -> !entry.part("text").isEmpty()).forEach(this::read);
    String id = entries.get(0).part("id");
    if (names.isEmpty()
        && entries.stream().allMatch(entry -> entry.part("id").equals(id))
        && UNCLEAR_USER.matcher(id).matches()) {
      throw new BadInput(
          "cannot tell where the title ends and the user name begins in "
              + id
              + ". Give its .txt receipt too, or rename the work to the user name alone");
    }
  }

  private void read(Entry receipt) {
    try (InputStream in = receipt.source().open()) {
      Matcher line = FIRST_LINE.matcher(SavedText.decode(in.readNBytes(HEAD_BYTES)));
      String id = receipt.part("id");
      if (line.lookingAt() && id.endsWith("_" + line.group(2))) {
        title = id.substring(0, id.length() - line.group(2).length() - 1);
        names.put(id, line.group(1));
      }
    } catch (IOException unreadable) {
      // The files' names are enough.
    }
  }

  Student studentOf(String titleAndUser) {
    String user =
        titleAndUser.substring(
            1
                + (titleAndUser.startsWith(title + "_")
                    ? title.length()
                    : titleAndUser.lastIndexOf('_')));
    return new Student(
        Platform.BLACKBOARD, names.getOrDefault(titleAndUser, user), user, user, "", "");
  }
}
