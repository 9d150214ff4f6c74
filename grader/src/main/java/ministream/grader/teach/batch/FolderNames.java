package ministream.grader.teach.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import ministream.grader.check.submission.HandIn;
import ministream.grader.io.Fingerprint;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.platform.StudentWork;
import ministream.grader.teach.report.Notes;
import ministream.grader.teach.report.ResultsFolder;

/**
 * Gives every submission a name and a folder of its own, even on a file system that ignores case.
 */
public final class FolderNames {
  /** File systems allow 255, and a number may follow. */
  private static final int MOST_BYTES = 240;

  private static final int KEPT_AT_THE_START = 16;
  private static final int KEPT_AT_THE_END = 40;
  private static final String DEVICES = "(?i)con|prn|aux|nul|(com|lpt)\\d";

  private FolderNames() {}

  /** A submission, and the name of the folder for its reports. */
  public record Entry(Student student, HandIn handIn, String folder) {}

  public static List<Entry> assign(List<StudentWork> all) {
    Map<String, Long> namesakes =
        all.stream()
            .collect(Collectors.groupingBy(work -> key(work.handIn()), Collectors.counting()));
    Set<String> taken = new HashSet<>();
    List<Entry> entries = new ArrayList<>();
    for (StudentWork work : all) {
      HandIn handIn = work.handIn();
      String key = key(handIn);
      String suffix = "";
      // A suffix must not take the name of a later submission, either.
      for (int number = 2;
          (!suffix.isEmpty() && namesakes.containsKey(key + suffix)) || !taken.add(key + suffix);
          number++) {
        suffix = " (" + number + ")";
      }
      HandIn named = handIn.named(handIn.name() + suffix);
      entries.add(
          new Entry(
              work.student(),
              namesakes.get(key) > 1 ? named.noting(Notes.ORIGIN + handIn.origin()) : named,
              folderFor(handIn.name()) + suffix));
    }
    return entries;
  }

  private static String key(HandIn handIn) {
    return folderFor(handIn.name()).toLowerCase(Locale.ROOT);
  }

  private static String folderFor(String name) {
    CharsetEncoder fileNames =
        Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")).newEncoder();
    String folder =
        shortEnough(name)
            .codePoints()
            .mapToObj(Character::toString)
            .map(letter -> fileNames.canEncode(letter) ? letter : "_")
            .collect(Collectors.joining())
            .replaceAll("[\\p{Cc}/\\\\:*?\"<>|]|^\\.|[. ]$", "_");
    boolean reserved = folder.matches(DEVICES) || ResultsFolder.isOwnName(folder);
    return folder.isEmpty() || reserved ? folder + "_" : folder;
  }

  /** The end has the student's id, and a fingerprint stands for the middle. */
  private static String shortEnough(String name) {
    if (name.getBytes(UTF_8).length <= MOST_BYTES) {
      return name;
    }
    return name.substring(0, name.offsetByCodePoints(0, KEPT_AT_THE_START))
        + "~%.12s~".formatted(Fingerprint.of(name))
        + name.substring(name.offsetByCodePoints(name.length(), -KEPT_AT_THE_END));
  }
}
