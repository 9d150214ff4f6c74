package ministream.grader.check.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.io.BadInput;

/**
 * A whole class as a learning platform exports it: a folder or zip with a folder or zip a student.
 */
public final class ClassExport implements AutoCloseable {
  private static final Pattern OTHER_ARCHIVE =
      Pattern.compile("(?i).*\\.(rar|7z|tar|gz|tgz|bz2|xz|jar|java)");

  private final ArchiveReader shelf = new ArchiveReader(Limits.FILES_IN_A_CLASS);
  private final List<HandIn> handIns = new ArrayList<>();
  private final List<String> ignored = new ArrayList<>();

  /**
   * Finds the submissions.
   *
   * @param except a folder that is no submission even if it lies among them, such as the results'
   */
  public ClassExport(Path path, Optional<Path> except) throws IOException {
    try {
      if (Files.isDirectory(path)) {
        addFolder(path, except.map(folder -> folder.toAbsolutePath().normalize()));
      } else {
        addZip(shelf.list(path));
      }
    } catch (Unreadable e) {
      throw new BadInput("cannot read the class " + path + ": " + e.getMessage(), e);
    }
    if (handIns.isEmpty()) {
      throw new BadInput(path + " holds no folder or zip to grade");
    }
  }

  public List<HandIn> handIns() {
    return List.copyOf(handIns);
  }

  /** Loose files that are no submission, such as a platform's index. */
  public List<String> ignored() {
    return List.copyOf(ignored);
  }

  private void addFolder(Path folder, Optional<Path> except) throws IOException {
    List<Path> children = new ArrayList<>(childrenOf(folder, except));
    refuseAProject(children.stream().map(child -> child.getFileName().toString()).toList());
    List<String> names = children.stream().map(ClassExport::nameOf).toList();
    Optional<Path> only = onlyFolder(names).map(name -> children.get(names.indexOf(name)));
    if (only.isPresent() && !Files.isSymbolicLink(only.get())) {
      List<Path> inner = childrenOf(only.get(), except);
      if (isWrapper(inner.stream().map(ClassExport::nameOf).toList())) {
        children.remove(only.get());
        children.addAll(inner);
      }
    }
    for (Path child : children) {
      String name = child.getFileName().toString();
      if (Files.isSymbolicLink(child)) {
        handIns.add(link(name));
      } else if (Files.isDirectory(child) || isArchive(name)) {
        handIns.add(HandIn.at(child));
      } else {
        ignored.add(name);
      }
    }
  }

  private static List<Path> childrenOf(Path folder, Optional<Path> except) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> !SubmittedFile.isJunk(child.getFileName().toString()))
          .filter(child -> !except.equals(Optional.of(child.toAbsolutePath().normalize())))
          .sorted()
          .toList();
    }
  }

  private void addZip(List<SubmittedFile> items) {
    SortedMap<String, List<SubmittedFile>> students = byFirstPart(items);
    refuseAProject(students.keySet());
    Optional<String> only = onlyFolder(students.keySet());
    if (only.isPresent()) {
      SortedMap<String, List<SubmittedFile>> inner = byFirstPart(students.get(only.get()));
      if (isWrapper(inner.keySet())) {
        students.remove(only.get());
        students.putAll(inner);
      }
    }
    students.forEach(
        (name, files) -> {
          if (name.endsWith("/")) {
            handIns.add(
                new HandIn(name.substring(0, name.length() - 1), name, own -> own.counted(files)));
          } else if (isArchive(name)) {
            files.forEach(
                zip ->
                    handIns.add(
                        zip.leadsOutside()
                            ? link(name)
                            : new HandIn(HandIn.withoutZip(name), name, own -> own.list(zip))));
          } else {
            ignored.add(name);
          }
        });
  }

  /** A folder's name keeps its slash, and its files lose it from their paths. */
  private static SortedMap<String, List<SubmittedFile>> byFirstPart(List<SubmittedFile> items) {
    SortedMap<String, List<SubmittedFile>> groups = new TreeMap<>();
    for (SubmittedFile item : items) {
      int rest = item.path().indexOf('/') + 1;
      groups
          .computeIfAbsent(
              rest == 0 ? item.path() : item.path().substring(0, rest), name -> new ArrayList<>())
          .add(item.at(item.path().substring(rest)));
    }
    return groups;
  }

  private static String nameOf(Path child) {
    return child.getFileName() + (Files.isDirectory(child) ? "/" : "");
  }

  private static boolean mayBeASubmission(String name) {
    return name.endsWith("/") || isArchive(name);
  }

  /** The one folder among these names, if nothing but loose files lies beside it. */
  private static Optional<String> onlyFolder(Collection<String> names) {
    List<String> candidates = names.stream().filter(ClassExport::mayBeASubmission).toList();
    return candidates.stream()
        .findFirst()
        .filter(name -> candidates.size() == 1 && name.endsWith("/"));
  }

  /** Whether an only folder with these children holds the class, and is not its only student. */
  private static boolean isWrapper(Collection<String> names) {
    return names.stream().noneMatch(ClassExport::isModule)
        && names.stream().filter(ClassExport::mayBeASubmission).count() > 1;
  }

  private static void refuseAProject(Collection<String> names) {
    if (names.stream().anyMatch(ClassExport::isModule)) {
      throw new BadInput("that is one project, not a class of them; give it without --class");
    }
  }

  private static boolean isModule(String name) {
    return Course.isModule(name.replaceFirst("/\\z", ""));
  }

  /** Other archives get a row too, as unreadable, so that no student is silently left out. */
  private static boolean isArchive(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".zip") || OTHER_ARCHIVE.matcher(name).matches();
  }

  private static HandIn link(String name) {
    return new HandIn(
        HandIn.withoutZip(name),
        name,
        own -> {
          throw new Unreadable("it is a link, and links are never followed");
        });
  }

  @Override
  public void close() {
    shelf.close();
  }
}
