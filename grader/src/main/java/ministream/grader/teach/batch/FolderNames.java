package ministream.grader.teach.batch;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ministream.grader.check.submission.HandIn;

/**
 * Gives every submission a name and a folder of its own, even on a file system that ignores case.
 */
public final class FolderNames {
  private static final int LONGEST_FOLDER_NAME = 60;
  private static final Pattern RESERVED =
      Pattern.compile("(?i)gradebook\\.csv|index\\.html|con|prn|aux|nul|(com|lpt)\\d");

  private FolderNames() {}

  /** A submission, and the name of the folder for its reports. */
  public record Entry(HandIn handIn, String folder) {}

  public static List<Entry> assign(List<HandIn> handIns) {
    Map<String, Long> namesakes =
        handIns.stream()
            .collect(Collectors.groupingBy(handIn -> key(handIn.name()), Collectors.counting()));
    Set<String> taken = new HashSet<>();
    List<Entry> entries = new ArrayList<>();
    for (HandIn handIn : handIns) {
      String suffix = "";
      // A suffix must not take the name of a later submission, either.
      for (int number = 2;
          (!suffix.isEmpty() && namesakes.containsKey(key(handIn.name()) + suffix))
              || !taken.add(key(handIn.name()) + suffix);
          number++) {
        suffix = " (" + number + ")";
      }
      HandIn named = handIn.named(handIn.name() + suffix);
      entries.add(
          new Entry(
              namesakes.get(key(handIn.name())) > 1
                  ? named.noting("from " + handIn.origin())
                  : named,
              folderFor(handIn.name()) + suffix));
    }
    return entries;
  }

  private static String key(String name) {
    return folderFor(name).toLowerCase(Locale.ROOT);
  }

  private static String folderFor(String name) {
    CharsetEncoder fileNames =
        Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")).newEncoder();
    String folder =
        name.codePoints()
            .limit(LONGEST_FOLDER_NAME)
            .mapToObj(Character::toString)
            .map(letter -> fileNames.canEncode(letter) ? letter : "_")
            .collect(Collectors.joining())
            .replaceAll("[\\p{Cc}/\\\\:*?\"<>|]|^\\.|[. ]$", "_");
    return folder.isEmpty() || RESERVED.matcher(folder).matches() ? folder + "_" : folder;
  }
}
