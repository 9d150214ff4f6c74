package ministream.grader.check.submission;

import static java.util.function.Predicate.not;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.course.SuppliedSources;

/** Walks through what was handed in, and finds the stages' main sources in it. */
final class SourceFinder {
  private static final int MOST_NOTES = 8;

  private final Course course;
  private final ArchiveReader reader;
  private final Pattern inAStage;
  private final List<String> notes = new ArrayList<>();
  private final List<String> badArchives = new ArrayList<>();
  private final List<SubmittedFile> loose = new ArrayList<>();
  private boolean holdsFiles;

  /** Each project is named by the path of its root. */
  private final List<Submission> projects = new ArrayList<>();

  SourceFinder(Course course, ArchiveReader reader) {
    this.course = course;
    this.reader = reader;
    String modules = course.stages().stream().map(Stage::module).collect(Collectors.joining("|"));
    this.inAStage =
        Pattern.compile(
            "(|.*?/)((?:" + modules + ")/" + Stage.ANY_FOLDER + "/.+\\.java)", Pattern.DOTALL);
  }

  Submission read(HandIn handIn) throws IOException {
    notes.addAll(handIn.notes());
    SubmittedFile file = handIn.file();
    List<SubmittedFile> archives = sortOut(file.isJava() ? List.of(file) : filesIn(file, ""));
    SortedMap<String, SortedMap<String, String>> modules;
    if (projects.size() == 1 && archives.isEmpty() && loose.isEmpty()) {
      modules = projects.get(0).modules();
    } else {
      Originals originals = new Originals(course);
      // Beside a learner's own project, an archive is a backup or data.
      for (int depth = 0;
          !archives.isEmpty() && projects.stream().allMatch(originals::isStarter);
          depth++) {
        archives = sortOut(unpacked(archives, depth));
      }
      modules = new ProjectChoice(course, originals, this::note).among(projects);
      new LooseSources(course, originals, this::note).place(loose, modules);
    }
    if (modules.isEmpty()) {
      throw new Unreadable(
          !badArchives.isEmpty()
              ? badArchives.get(0)
              : holdsFiles
                  ? "it holds no stage: no Java file is in a package such as ministream.window"
                  : "it holds no files");
    }
    return new Submission(handIn.name(), modules, List.copyOf(notes));
  }

  /** Reads the projects among some files, keeps the other Java files, and returns the archives. */
  private List<SubmittedFile> sortOut(List<SubmittedFile> files) throws IOException {
    SortedMap<String, List<SubmittedFile>> byRoot = new TreeMap<>();
    for (SubmittedFile file : files.stream().filter(not(SubmittedFile::isArchive)).toList()) {
      Matcher parts = inAStage.matcher(file.path());
      if (parts.matches()) {
        byRoot
            .computeIfAbsent(parts.group(1), root -> new ArrayList<>())
            .add(file.at(parts.group(2)));
      } else {
        loose.add(file);
      }
    }
    if (projects.size() + byRoot.size() > Limits.PROJECTS) {
      throw Limits.passed(Limits.PROJECTS + " projects");
    }
    for (var project : byRoot.entrySet()) {
      projects.add(readProject(project.getKey(), project.getValue()));
    }
    return files.stream().filter(SubmittedFile::isArchive).toList();
  }

  private Submission readProject(String root, List<SubmittedFile> files) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    SourceReader sources = new SourceReader();
    for (SubmittedFile file : files) {
      String text = sources.read(file);
      String other = texts.put(file.path(), text);
      if (other != null && !other.equals(text)) {
        throw new Unreadable("it holds two different files called " + file.path());
      }
    }
    SortedMap<String, SortedMap<String, String>> modules = new TreeMap<>();
    for (Stage stage : course.stages()) {
      SuppliedSources supplied = new SuppliedSources(course, stage);
      SortedMap<String, String> places = supplied.placesAmong(texts);
      for (String place : texts.keySet()) {
        String path = stage.pathAt(place).orElse("");
        if (place.equals(places.get(path))) {
          modules
              .computeIfAbsent(stage.module(), any -> new TreeMap<>())
              .put(path, supplied.withTodaysExercises(path, texts.get(place)));
        } else if (!path.isEmpty()
            && !texts.get(place).equals(texts.get(places.get(path)))
            && supplied.isOwn(path, texts.get(place))) {
          note("left out " + place + ", as " + places.get(path) + " is the same class");
        }
      }
    }
    return new Submission(root, modules, List.of());
  }

  private List<SubmittedFile> unpacked(List<SubmittedFile> archives, int depth) throws IOException {
    List<SubmittedFile> files = new ArrayList<>();
    for (SubmittedFile archive : archives) {
      try {
        if (depth == Limits.NESTED_ARCHIVES) {
          throw new Unreadable("it has archives inside archives more than " + depth + " deep");
        }
        files.addAll(filesIn(archive, archive.path() + "/"));
      } catch (Unreadable bad) {
        badArchives.add(bad.getMessage());
        note("skipped " + archive.path() + ": " + bad.getMessage());
      }
    }
    return files;
  }

  /** The Java files and archives at any depth in a folder or an archive, without junk and links. */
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
      } else if (file.isLink()) {
        note("not followed, as it is a link or leads outside: " + file.path());
      } else if (file.isJava() || file.isArchive()) {
        files.add(file);
      }
    }
    return files;
  }

  private void note(String note) {
    if (notes.size() < MOST_NOTES) {
      notes.add(note);
    }
  }
}
