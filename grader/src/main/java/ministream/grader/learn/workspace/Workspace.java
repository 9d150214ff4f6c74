package ministream.grader.learn.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ministream.grader.check.grading.WarmStart;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.FromScratch;
import ministream.grader.course.Launcher;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;
import ministream.grader.io.Cleanup;
import ministream.grader.io.FileTree;
import ministream.grader.io.SavedText;
import ministream.tests.report.ReplayLine;

/** A folder with a learner's stages in it. */
public record Workspace(Course course, Path root, State state) {
  /** Where {@code de start} makes one unless it is told otherwise. */
  public static final String DEFAULT_FOLDER = "workspace";

  /** The workspace in or around the given folder, or with none given the nearest. */
  public static Workspace open(Course course, Optional<Path> dir) throws IOException {
    Optional<Path> root = dir.isPresent() ? around(course, dir.get()) : nearest();
    if (root.isEmpty()) {
      throw new BadInput(
          dir.map(given -> given + " is not a workspace").orElse("there is no workspace here")
              + (course.hasSolutions()
                  ? ". Make one with: " + Launcher.command() + " start FLK-BYO/04"
                  : ". Run de in your handout's folder"));
    }
    return new Workspace(course, root.get(), stateOf(course, root.get()));
  }

  /** The workspace that holds the current folder, if any. */
  public static Optional<Path> here() {
    return holding(Path.of(""));
  }

  static Optional<Path> holding(Path folder) {
    return upFrom(folder).filter(Workspace::hasState).findFirst();
  }

  /** The workspace around the current folder or de's launcher, or in a checkout around either. */
  public static Optional<Path> nearest() {
    Stream<Path> launchers =
        Stream.ofNullable(System.getProperty("ministream.launcher"))
            .map(launcher -> absolute(Path.of(launcher)).getParent());
    return Stream.concat(upFrom(Path.of("")), launchers)
        .flatMap(folder -> Stream.of(folder, folder.resolve(DEFAULT_FOLDER)))
        .filter(Workspace::hasState)
        .findFirst();
  }

  /** Any project with stages in it will do for testing, such as one that a student handed in. */
  private static Optional<Path> around(Course course, Path dir) {
    if (!modulesIn(course, dir).isEmpty()) {
      return Optional.of(absolute(dir));
    }
    return Files.isDirectory(dir) ? holding(dir) : Optional.empty();
  }

  static State stateOf(Course course, Path root) throws IOException {
    if (hasState(root)) {
      return State.of(root, course);
    }
    int last = modulesIn(course, root).stream().mapToInt(Stage::number).max().orElse(1);
    return new State(last, Set.of(), false, course.id(), Set.of(), Map.of());
  }

  static boolean hasState(Path folder) {
    return Files.isRegularFile(folder.resolve(State.FILE));
  }

  static List<Stage> modulesIn(Course course, Path root) {
    return course.stages().stream()
        .filter(stage -> Files.isDirectory(root.resolve(stage.module())))
        .toList();
  }

  static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private static Stream<Path> upFrom(Path folder) {
    return Stream.iterate(absolute(folder), Objects::nonNull, Path::getParent);
  }

  /** Refuses to write to a project that de did not make, such as the course's own checkout. */
  void requireOwn() {
    if (!hasState(root)) {
      throw new BadInput(root + " is not a workspace: it has no " + State.FILE);
    }
  }

  public Stage stage() {
    return course.stages().get(state.stage() - 1);
  }

  /** The stage of an exercise, which must be in this workspace. */
  public Stage stageOf(Exercise exercise) {
    require(exercise);
    return course.stageOf(exercise);
  }

  /** Refuses an exercise whose stage or track is not in this workspace. */
  public void require(Exercise exercise) {
    Stage stage = course.stageOf(exercise);
    if (!modulesIn(course, root).contains(stage)) {
      throw new BadInput(
          "exercise %s is in %s, which this workspace does not have. %s"
              .formatted(exercise.id(), stage.module(), howToAdd(stage, "")));
    }
    boolean absent =
        stage.tracks().stream()
            .filter(track -> track.name().equals(exercise.track()))
            .flatMap(track -> track.files().stream())
            .anyMatch(path -> !Files.exists(root.resolve(stage.module()).resolve(path)));
    if (absent && hasState(root) && !state.tracks().contains(exercise.track())) {
      throw new BadInput(
          "exercise %s is in the track %s, which this workspace does not have. %s"
              .formatted(
                  exercise.id(), exercise.track(), howToAdd(stage, " --with " + exercise.track())));
    }
  }

  private String howToAdd(Stage stage, String options) {
    return course.hasSolutions()
        ? "Add it with: " + Launcher.command() + " start " + stage.number() + options
        : "It is not part of your handout";
  }

  /** An exercise with the lesson and hints that fit this workspace. */
  public Exercise versionOf(Exercise exercise) throws IOException {
    Exercise version = state.fromScratch() ? new FromScratch(course).versionOf(exercise) : exercise;
    List<AddOn> addOns = AddOn.in(root);
    return addOns.isEmpty()
        ? version
        : version.withFirstHints(addOns.get(addOns.size() - 1).hints());
  }

  /** The path of an exercise's lesson, as {@link #shown}. */
  public String lessonOf(Exercise exercise) throws IOException {
    return shown(course.stageOf(exercise).module() + "/" + versionOf(exercise).lesson());
  }

  /** A stage's sources as they are before any exercise is written. */
  public SortedMap<String, String> starters(Stage stage) throws IOException {
    return Contents.starters(course, stage, state);
  }

  /**
   * A folder for the stages' builds, which lasts if the cache has room. A kept build is not checked
   * against the rules again, so it lies outside the workspace, where the learner does not edit it.
   */
  public Path builds() throws IOException {
    return hasState(root) && WarmStart.hasRoom(course.file(""))
        ? course.file("builds")
        : Cleanup.newFolder("builds");
  }

  /** Whether a start or an update was killed before it had changed all its files. */
  public boolean isHalfChanged() {
    return Journal.isUnfinished(root);
  }

  /** The text of each Java file in the stages' main source folders, by its path. */
  public SortedMap<String, String> stageSources() throws IOException {
    SortedMap<String, String> sources = new TreeMap<>();
    for (Stage stage : course.stages()) {
      sources.putAll(sourcesOf(stage));
    }
    return sources;
  }

  /** The text of each of one stage's main sources, by its path in the workspace. */
  SortedMap<String, String> sourcesOf(Stage stage) throws IOException {
    return read(placesIn(stage));
  }

  /** The paths in the workspace of one stage's main sources. */
  List<String> placesIn(Stage stage) throws IOException {
    List<String> places = new ArrayList<>();
    for (String folder : stage.sourceFolders()) {
      places.addAll(javaFilesIn(folder));
    }
    return places;
  }

  /** Whether a stage is absent, or has not a line of the learner's in it. */
  boolean isUntouched(Stage stage) throws IOException {
    for (String path : placesIn(stage)) {
      if (!isAsWritten(path)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a file is still as the course wrote it. */
  boolean isAsWritten(String path) throws IOException {
    return state.wrote(path, Files.readAllBytes(root.resolve(path)));
  }

  /** Where a source lies in this workspace, or where the course would put it. */
  public String placeOf(Stage stage, String path) {
    String[] topics = root.resolve(stage.module()).resolve(Stage.SUPPLIED).toFile().list();
    return Stream.concat(
            Stream.of(Stage.SOURCES),
            Stream.ofNullable(topics).flatMap(Stream::of).map(name -> Stage.SUPPLIED + "/" + name))
        .map(folder -> stage.module() + "/" + folder + "/" + path)
        .filter(place -> Files.exists(root.resolve(place)))
        .findFirst()
        .orElse(stage.placeOf(path));
  }

  /** The text of each Java file in one of its folders, by its path in the workspace. */
  public SortedMap<String, String> sourcesIn(String folder) throws IOException {
    return read(javaFilesIn(folder));
  }

  private SortedMap<String, String> read(List<String> places) throws IOException {
    SortedMap<String, String> sources = new TreeMap<>();
    for (String path : places) {
      sources.put(path, SavedText.read(root.resolve(path)));
    }
    return sources;
  }

  /** The Java files in one of its folders, by their paths in the workspace. */
  public List<String> javaFilesIn(String folder) throws IOException {
    return FileTree.javaFilesIn(root.resolve(folder)).stream()
        .map(path -> folder + "/" + path)
        .toList();
  }

  /** The learner's sources as they are now. */
  public Submission code() {
    try {
      return HandIn.project(course, root).read(course);
    } catch (IOException e) {
      throw new BadInput(root + ": " + BadInput.describe(e), e);
    }
  }

  /**
   * Where an exercise still has its TODO, each as {@code file:line (method)}, in the lesson's
   * order.
   */
  public List<String> todos(Submission code, Exercise exercise) {
    Stage stage = course.stageOf(exercise);
    Pattern todo =
        Pattern.compile("(?m)^(?![ \\t]*//).*" + Pattern.quote(Fences.todoMessage(exercise.id())));
    Map<String, String> sources = code.sources(stage);
    List<String> paths = new ArrayList<>(sources.keySet());
    paths.sort(
        Comparator.comparing(
            path -> exercise.files().indexOf(path.substring(path.lastIndexOf('/') + 1))));
    List<String> places = new ArrayList<>();
    for (String path : paths) {
      for (MatchResult found : todo.matcher(sources.get(path)).results().toList()) {
        String before = sources.get(path).substring(0, found.end());
        places.add(
            "%s:%s (%s)"
                .formatted(
                    shown(placeOf(stage, path)),
                    before.lines().count(),
                    Fences.methodAt(sources.get(path), found.end())));
      }
    }
    return places;
  }

  /** A file of the workspace, by a path that leads to it from the current folder. */
  public String shown(String path) {
    Path here = absolute(Path.of(""));
    Path file = root.resolve(path);
    String shown = (file.startsWith(here) ? here.relativize(file) : file).toString();
    return shown.isEmpty() ? "." : shown;
  }

  /** A command of de for this workspace, as it can be pasted. */
  public String command(String arguments) {
    boolean found = nearest().equals(Optional.of(root));
    return Launcher.command()
        + " "
        + arguments
        + (found ? "" : " --dir " + ReplayLine.quoted(shown("")));
  }
}
