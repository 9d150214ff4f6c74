package ministream.grader.check.submission;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import ministream.grader.course.Course;
import ministream.grader.course.JavaSource;
import ministream.grader.course.Stage;
import ministream.grader.io.SavedText;
import ministream.tests.rules.Layer;

/** Places Java files that lie outside the stages' folders, by the packages that they declare. */
record LooseSources(Course course, Originals originals, Consumer<String> notes) {
  private static final int HEAD_BYTES = 16_384;
  private static final Pattern NEVER_A_STAGE =
      Pattern.compile("(^|/)(src/test|playground|" + Course.STUBS + ")/");
  private static final Pattern TEST_LIBRARY = Pattern.compile("\\borg\\.(junit|assertj)\\.");

  /**
   * A file that belongs to a stage.
   *
   * @param path where in the stage's sources it belongs
   */
  private record Placed(SubmittedFile file, Stage stage, String path, String text) {}

  /** Adds the files to the stages that the project lacks, has unwritten, or has only a part of. */
  void place(List<SubmittedFile> loose, SortedMap<String, SortedMap<String, String>> project)
      throws IOException {
    List<SubmittedFile> files =
        loose.stream().filter(file -> !NEVER_A_STAGE.matcher(file.path()).find()).toList();
    Submission found = new Submission("", project, List.of());
    List<Stage> unwritten =
        course.stages().stream()
            .filter(stage -> originals.isUnwritten(stage, found.sources(stage)))
            .toList();
    List<Stage> open =
        course.stages().stream()
            .filter(
                stage ->
                    unwritten.contains(stage) || originals.isPartial(stage, found.sources(stage)))
            .toList();
    if (!project.isEmpty() && files.stream().noneMatch(file -> isExerciseFile(file, open))) {
      files.stream()
          .filter(file -> isExerciseFile(file, course.stages()))
          .forEach(file -> leaveOut(file, "it lies outside the project"));
      return;
    }
    for (List<Placed> versions : versionsByPlace(files, open).values()) {
      Placed chosen = chooseAmong(versions);
      Map<String, String> sources =
          project.computeIfAbsent(chosen.stage().module(), module -> new TreeMap<>());
      if (unwritten.contains(chosen.stage()) || !sources.containsKey(chosen.path())) {
        sources.put(chosen.path(), chosen.text());
      } else {
        leaveOut(chosen.file(), "it lies outside the project");
      }
    }
  }

  private static boolean isExerciseFile(SubmittedFile file, List<Stage> stages) {
    return stages.stream()
        .flatMap(stage -> stage.exercises().stream())
        .flatMap(exercise -> exercise.files().stream())
        .anyMatch(name -> file.fileName().contains(JavaSource.classAt(name)));
  }

  private Map<String, List<Placed>> versionsByPlace(List<SubmittedFile> files, List<Stage> open)
      throws IOException {
    if (files.size() > Limits.LOOSE_FILES) {
      throw Limits.passed(Limits.LOOSE_FILES + " Java files outside the stages' folders");
    }
    Map<String, List<Placed>> versions = new TreeMap<>();
    SourceReader sources = new SourceReader();
    for (SubmittedFile file : files) {
      String head;
      try (InputStream in = file.open()) {
        head = JavaSource.codeOf(SavedText.decode(in.readNBytes(HEAD_BYTES)));
      }
      String inPackage = JavaSource.packageOf(head);
      Optional<Stage> stage = stageOf(inPackage);
      if (stage.isEmpty() || TEST_LIBRARY.matcher(head).find()) {
        leaveOut(file, stage.isEmpty() ? "it declares no stage's package" : "it is a test");
      } else if (!open.contains(stage.get())) {
        leaveOut(file, "it lies outside the project");
      } else {
        String text = sources.read(file);
        String path = inPackage.replace('.', '/') + "/" + fileNameFor(file, text);
        versions
            .computeIfAbsent(path, place -> new ArrayList<>())
            .add(new Placed(file, stage.get(), path, text));
      }
    }
    return versions;
  }

  private Optional<Stage> stageOf(String inPackage) {
    Optional<Layer> layer = Layer.ofPackage(inPackage);
    return course.stages().stream()
        .filter(stage -> layer.equals(Optional.of(Layer.ofModule(stage.module()))))
        .findFirst();
  }

  /** Platforms and people rename files, as to {@code PaneStore-1.java}, so the type decides. */
  private static String fileNameFor(SubmittedFile file, String text) {
    Set<String> types = JavaSource.typesIn(text);
    return types.stream()
        .filter(file.fileName()::contains)
        .max(Comparator.comparing(String::length))
        .or(() -> types.stream().findFirst().filter(only -> types.size() == 1))
        .map(type -> type + ".java")
        .orElse(file.fileName());
  }

  /** Prefers written code to a starter, and then a file to its backup or its renamed copy. */
  private Placed chooseAmong(List<Placed> versions) throws Unreadable {
    Comparator<Placed> order =
        Comparator.comparing(
                (Placed one) -> originals.isUnwritten(one.stage(), one.path(), one.text()))
            .thenComparing(one -> ProjectChoice.isBackup(one.file().path()))
            .thenComparing(one -> !one.path().endsWith("/" + one.file().fileName()));
    Placed chosen = Collections.min(versions, order);
    for (Placed other : versions) {
      if (other.text().equals(chosen.text())) {
        continue;
      }
      if (order.compare(other, chosen) == 0) {
        throw new Unreadable(
            "%s and %s are two versions of one class; hand in one"
                .formatted(chosen.file().path(), other.file().path()));
      }
      leaveOut(other.file(), chosen.file().path() + " is the same class");
    }
    return chosen;
  }

  private void leaveOut(SubmittedFile file, String why) {
    notes.accept("left out " + file.path() + ", as " + why);
  }
}
