package ministream.grader.check.submission;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.SavedText;

/** Finds the one project among some files, and reads its stages' main sources. */
final class SourceFinder {
  private static final int MOST_NOTES = 5;

  private final ArchiveReader shelf;
  private final Pattern source;
  private final List<String> notes = new ArrayList<>();
  private final List<String> badZips = new ArrayList<>();
  private long unpackedBytes;

  SourceFinder(Course course, ArchiveReader shelf, List<String> firstNotes) {
    notes.addAll(firstNotes);
    this.shelf = shelf;
    String modules = course.stages().stream().map(Stage::module).collect(Collectors.joining("|"));
    this.source =
        Pattern.compile(
            "(.*?/)??(" + modules + ")/" + Stage.SOURCES + "/(.+\\.java)", Pattern.DOTALL);
  }

  Submission read(String name, List<SubmittedFile> items) throws IOException, Unreadable {
    List<SubmittedFile> sources = sourcesIn(items, 0);
    if (sources.isEmpty()) {
      throw new Unreadable(
          !badZips.isEmpty()
              ? badZips.get(0)
              : items.isEmpty()
                  ? "it holds no files"
                  : "it holds no stage: no Java file lies under a path such as stage-04-windows/"
                      + Stage.SOURCES);
    }
    List<String> roots =
        sources.stream()
            .map(item -> parts(item).group(1))
            .map(root -> root == null ? "./" : root)
            .distinct()
            .toList();
    if (roots.size() > 1) {
      throw new Unreadable(
          "it holds %s projects, such as %s and %s; hand in one"
              .formatted(roots.size(), roots.get(0), roots.get(1)));
    }
    if (sources.size() > Limits.SOURCES) {
      throw new Unreadable("it holds more than the limit of " + Limits.SOURCES + " source files");
    }
    return new Submission(name, decode(sources), List.copyOf(notes));
  }

  /** Zips are opened only where no source lies beside them. */
  private List<SubmittedFile> sourcesIn(List<SubmittedFile> items, int depth)
      throws IOException, Unreadable {
    List<SubmittedFile> sources = new ArrayList<>();
    for (SubmittedFile item : items) {
      unpackedBytes += Math.min(Math.max(0, item.size()), Limits.UNPACKED_BYTES + 1);
      if (item.leadsOutside() && notes.size() < MOST_NOTES) {
        notes.add("not followed, as it is a link or leads outside: " + item.path());
      } else if (!item.leadsOutside() && source.matcher(item.path()).matches()) {
        sources.add(item);
      }
    }
    if (unpackedBytes > Limits.UNPACKED_BYTES) {
      throw ArchiveReader.tooLarge();
    }
    for (SubmittedFile zip :
        sources.isEmpty()
            ? items.stream().filter(SubmittedFile::isZip).toList()
            : List.<SubmittedFile>of()) {
      if (depth == Limits.NESTED_ZIPS) {
        throw new Unreadable("it has zips inside zips more than " + Limits.NESTED_ZIPS + " deep");
      }
      sources.addAll(sourcesIn(unpacked(zip), depth + 1));
    }
    return sources;
  }

  private List<SubmittedFile> unpacked(SubmittedFile zip) throws IOException {
    try {
      return shelf.list(zip).stream().map(item -> item.at(zip.path() + "/" + item.path())).toList();
    } catch (Unreadable bad) {
      badZips.add(bad.getMessage());
      notes.add("skipped " + zip.path() + ": " + bad.getMessage());
      return List.of();
    }
  }

  private SortedMap<String, SortedMap<String, String>> decode(List<SubmittedFile> sources)
      throws IOException, Unreadable {
    SortedMap<String, SortedMap<String, String>> modules = new TreeMap<>();
    int room = Limits.SOURCE_BYTES;
    for (SubmittedFile item : sources) {
      byte[] bytes;
      try (InputStream in = item.opener().open()) {
        bytes = in.readNBytes(room + 1);
      }
      room -= bytes.length;
      if (room < 0) {
        throw new Unreadable(
            "its sources come to more than the limit of "
                + Limits.SOURCE_BYTES / Limits.MEGABYTE
                + " MB");
      }
      Matcher parts = parts(item);
      String text = SavedText.decode(bytes);
      String other =
          modules
              .computeIfAbsent(parts.group(2), module -> new TreeMap<>())
              .put(parts.group(3), text);
      if (other != null && !other.equals(text)) {
        throw new Unreadable("it holds two different files called " + item.path());
      }
    }
    return modules;
  }

  private Matcher parts(SubmittedFile item) {
    Matcher parts = source.matcher(item.path());
    if (!parts.matches()) {
      throw new IllegalArgumentException(item.path() + " is not a source");
    }
    return parts;
  }
}
