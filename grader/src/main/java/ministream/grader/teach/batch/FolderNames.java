package ministream.grader.teach.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static ministream.grader.teach.report.ResultsFolder.key;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import ministream.grader.check.submission.HandIn;
import ministream.grader.io.BadInput;
import ministream.grader.io.Fingerprint;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.platform.StudentWork;
import ministream.grader.teach.report.Origin;
import ministream.grader.teach.report.ResultsFolder;
import ministream.grader.teach.report.Row;

/**
 * Gives every submission a name and a folder of its own, even on a file system that ignores case. A
 * submission that was graded before keeps its folder, and none takes another student's.
 */
public final class FolderNames {
  /** File systems allow 255, and a number may follow. */
  private static final int MOST_BYTES = 240;

  private static final int KEPT_AT_THE_START = 16;
  private static final int KEPT_AT_THE_END = 40;
  private static final String DEVICES = "(?i)con|prn|aux|nul|(com|lpt)\\d";

  private final Path results;
  private final List<Row> earlier;
  private final Predicate<Student> listed;

  /**
   * For a run into a results folder.
   *
   * @param earlier the rows that are there
   * @param listed whether the roster has just one such student
   */
  public FolderNames(Path results, List<Row> earlier, Predicate<Student> listed) {
    this.results = results;
    this.earlier = earlier;
    this.listed = listed;
  }

  /** For a run that stores no results. */
  public FolderNames() {
    this(Path.of(""), List.of(), student -> false);
  }

  /** A submission, and the name of the folder for its reports. */
  public record Entry(Student student, HandIn handIn, String folder, Origin origin) {}

  public List<Entry> assign(List<StudentWork> all) throws IOException {
    Map<String, Long> namesakes = all.stream().collect(groupingBy(FolderNames::keyOf, counting()));
    Set<String> taken = new HashSet<>();
    List<Entry> entries = new ArrayList<>();
    for (StudentWork work : all) {
      Origin origin = Origin.of(work.handIn().origin(), results, namesakes.get(keyOf(work)) > 1);
      Entry entry = new Entry(work.student(), work.handIn(), "", origin);
      entries.add(
          earlier.stream()
              .filter(row -> isEarlierWork(row, entry) && taken.add(key(row.folder())))
              .findFirst()
              .map(row -> placed(entry, row.result().submission(), row.folder()))
              .orElse(entry));
    }
    Map<String, Row> stored = new HashMap<>();
    earlier.forEach(row -> stored.put(key(row.folder()), row));
    entries.replaceAll(
        entry ->
            entry.folder().isEmpty()
                ? withNewFolder(entry, namesakes.keySet(), taken, stored)
                : entry);
    return entries;
  }

  private static boolean isEarlierWork(Row row, Entry entry) {
    return entry.student().isKnown()
        ? entry.student().isRenamed(row.student())
        : !row.student().isKnown() && row.findings().origin().isPlaceOf(entry.origin());
  }

  private Entry withNewFolder(
      Entry entry, Set<String> names, Set<String> taken, Map<String, Row> stored) {
    String name = entry.handIn().name();
    String key = key(folderFor(name));
    if (!taken.contains(key) && mayBeAnothers(stored.get(key), entry)) {
      Row row = stored.get(key);
      throw new BadInput(
          """
          %s has the result of %s, and %s has the same name.
          If the new work is the same student's, delete that folder.
          If it is another student's, rename the new work."""
              .formatted(
                  results.resolve(row.folder()),
                  row.findings().origin().places().get(0),
                  entry.origin().path()));
    }
    String suffix = "";
    // A suffix must not take the name of another submission, either.
    for (int number = 2;
        (!suffix.isEmpty()
                && (names.contains(key + suffix) || mayBeAnothers(stored.get(key + suffix), entry)))
            || !taken.add(key + suffix);
        number++) {
      suffix = " (" + number + ")";
    }
    return placed(entry, name + suffix, folderFor(name) + suffix);
  }

  /** A name stands for one student only if a platform gave it, or if the roster has it once. */
  private boolean mayBeAnothers(Row row, Entry entry) {
    return row != null
        && !row.findings().origin().places().isEmpty()
        && !(row.student().isKnown() && entry.student().isKnown())
        && !row.findings().origin().isPlaceOf(entry.origin())
        && !listed.test(Student.called(row.result().submission()));
  }

  private static Entry placed(Entry entry, String name, String folder) {
    return new Entry(entry.student(), entry.handIn().named(name), folder, entry.origin());
  }

  private static String keyOf(StudentWork work) {
    return key(folderFor(work.handIn().name()));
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

  /** Replaces the middle of a long name by a fingerprint. The end has the student's id. */
  private static String shortEnough(String name) {
    if (name.getBytes(UTF_8).length <= MOST_BYTES) {
      return name;
    }
    return name.substring(0, name.offsetByCodePoints(0, KEPT_AT_THE_START))
        + "~%.12s~".formatted(Fingerprint.of(name))
        + name.substring(name.offsetByCodePoints(name.length(), -KEPT_AT_THE_END));
  }
}
