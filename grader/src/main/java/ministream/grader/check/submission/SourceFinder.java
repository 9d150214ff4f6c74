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

  private final ArchiveReader reader;
  private final Pattern source;
  private final List<String> notes = new ArrayList<>();
  private final List<String> badZips = new ArrayList<>();
  private boolean holdsFiles;

  SourceFinder(Course course, ArchiveReader reader, List<String> firstNotes) {
    notes.addAll(firstNotes);
    this.reader = reader;
    String modules = course.stages().stream().map(Stage::module).collect(Collectors.joining("|"));
    this.source =
        Pattern.compile(
            "(.*?/)??(" + modules + ")/" + Stage.SOURCES + "/(.+\\.java)", Pattern.DOTALL);
  }

  Submission read(String name, SubmittedFile handedIn) throws IOException {
    List<SubmittedFile> sources = sourcesIn(filesIn(handedIn, ""), 0);
    if (sources.isEmpty()) {
      throw new Unreadable(
          !badZips.isEmpty()
              ? badZips.get(0)
              : !holdsFiles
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

  /** Archives are opened only where no source lies beside them. */
  private List<SubmittedFile> sourcesIn(List<SubmittedFile> files, int depth) throws IOException {
    List<SubmittedFile> sources = new ArrayList<>(files);
    sources.removeIf(file -> !source.matcher(file.path()).matches());
    if (!sources.isEmpty()) {
      return sources;
    }
    for (SubmittedFile zip : files.stream().filter(SubmittedFile::isArchive).toList()) {
      if (depth == Limits.NESTED_ARCHIVES) {
        throw new Unreadable("it has zips inside zips more than " + depth + " deep");
      }
      sources.addAll(sourcesIn(unpacked(zip), depth + 1));
    }
    return sources;
  }

  private List<SubmittedFile> unpacked(SubmittedFile zip) throws IOException {
    try {
      return filesIn(zip, zip.path() + "/");
    } catch (Unreadable bad) {
      badZips.add(bad.getMessage());
      notes.add("skipped " + zip.path() + ": " + bad.getMessage());
      return List.of();
    }
  }

  /** The files at any depth in a folder or an archive, without junk and links. */
  private List<SubmittedFile> filesIn(SubmittedFile parent, String prefix) throws IOException {
    List<SubmittedFile> files = new ArrayList<>();
    for (SubmittedFile child : reader.list(parent)) {
      SubmittedFile file = child.at(prefix + child.path());
      if (file.isJunk()) {
        continue;
      }
      holdsFiles |= !file.isFolder();
      if (file.isFolder()) {
        files.addAll(filesIn(file, file.path() + "/"));
      } else if (!file.isLink()) {
        files.add(file);
      } else if (notes.size() < MOST_NOTES) {
        notes.add("not followed, as it is a link or leads outside: " + file.path());
      }
    }
    return files;
  }

  private SortedMap<String, SortedMap<String, String>> decode(List<SubmittedFile> sources)
      throws IOException {
    SortedMap<String, SortedMap<String, String>> modules = new TreeMap<>();
    int room = Limits.SOURCE_BYTES;
    for (SubmittedFile item : sources) {
      byte[] bytes;
      try (InputStream in = item.open()) {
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
