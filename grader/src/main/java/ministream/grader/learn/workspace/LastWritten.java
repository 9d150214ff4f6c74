package ministream.grader.learn.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import ministream.grader.course.Exercise;
import ministream.grader.course.Fences;
import ministream.grader.course.Stage;
import ministream.grader.io.SavedText;
import ministream.tests.report.ExerciseIds;
import ministream.tests.report.FileHistory;
import ministream.tests.report.FileHistory.Version;
import org.apache.commons.io.function.IORunnable;

/** Keeps the history of a learner's sources, and finds lost code in that history. */
public final class LastWritten {
  /** The event of {@code de reset}. The exercise's id follows it. */
  static final String RESET = "reset-";

  /** The event of a switch to or from the from-scratch track. */
  static final String SWITCH = "switch";

  /** A file was found gone, or replaced by the course's solution. */
  private static final String REPLACEMENT = "replacement";

  /** A TODO was found to have come back. */
  private static final String LOSS = "loss";

  private static final int ALL_UNWRITTEN = Integer.MAX_VALUE;

  private final Workspace workspace;

  public LastWritten(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Adds each source that is not as the course wrote it to its history. */
  public void keep() {
    if (Workspace.hasState(workspace.root())) {
      ifWritable(this::addToHistory);
    }
  }

  private void addToHistory() throws IOException {
    ThirdReleaseCopies.moveIntoHistory(workspace);
    for (Stage stage : workspace.course().stages()) {
      for (String place : workspace.placesIn(stage)) {
        byte[] content = Files.readAllBytes(workspace.root().resolve(place));
        if (!workspace.state().wrote(place, content) && !SavedText.decode(content).isBlank()) {
          historyOf(place).keep(content);
        }
      }
    }
  }

  /** A warning, if the history has code that the files have lost. */
  public Optional<String> warning() throws IOException {
    Set<String> lost = new TreeSet<>(ExerciseIds.ORDER);
    Set<String> replaced = new TreeSet<>(ExerciseIds.ORDER);
    Set<String> replacedPlaces = new TreeSet<>();
    for (Exercise exercise : workspace.course().exercises()) {
      for (String place : placesOf(exercise)) {
        String present = textAt(place);
        Optional<Version> better = betterVersion(exercise, place, present);
        if (better.isPresent() && isReplacement(place, present)) {
          replaced.add(exercise.id());
          replacedPlaces.add(place);
        } else if (better.isPresent()) {
          lost.add(exercise.id());
          ifWritable(() -> better.get().note(LOSS));
        }
      }
    }
    // A replacement may well be meant, so it is reported only once.
    ifWritable(() -> note(replacedPlaces, REPLACEMENT));
    List<String> warnings = new ArrayList<>();
    if (!lost.isEmpty()) {
      warnings.add(
          """
          Code that you had written for %s has turned back into the starter.
            To bring it back:           %s
            If you meant to start over: %s\
          """
              .formatted(
                  String.join(", ", lost),
                  workspace.command("restore"),
                  workspace.command("reset " + lost.iterator().next())));
    }
    if (!replaced.isEmpty()) {
      warnings.add(
          "A file with your code for %s is gone, or is now the course's solution.\n  To bring it back: %s"
              .formatted(
                  String.join(", ", replaced),
                  workspace.command("restore " + String.join(" ", replaced))));
    }
    return warnings.stream().reduce((one, other) -> one + "\n" + other);
  }

  private boolean isReplacement(String place, String present) {
    return present.isEmpty()
        || (isNotTheLearners(place, present) && !present.contains(" is not written yet"));
  }

  /** Where an exercise's files are or were. */
  List<String> placesOf(Exercise exercise) {
    Stage stage = workspace.course().stageOf(exercise);
    return workspace.state().written().keySet().stream()
        .filter(place -> exercise.files().contains(place.substring(place.lastIndexOf('/') + 1)))
        .flatMap(place -> stage.pathAt(place).stream())
        .distinct()
        .map(path -> workspace.placeOf(stage, path))
        .toList();
  }

  /**
   * The newest version with the fewest TODOs of an exercise, if it has fewer than the present file.
   * Versions from before the exercise last started over do not count.
   */
  Optional<Version> betterVersion(Exercise exercise, String place, String present)
      throws IOException {
    Optional<Version> best = Optional.empty();
    int fewest = todosIn(exercise, place, present);
    for (Version version : fewest == 0 ? List.<Version>of() : historyOf(place).versions()) {
      if (fewest == 0 || startsOver(exercise, version)) {
        break;
      }
      int todos = todosIn(exercise, place, SavedText.read(version.file()));
      if (todos < fewest) {
        fewest = todos;
        best = Optional.of(version);
      }
    }
    return best;
  }

  /** The newest version from before the exercise started over or was lost. */
  Optional<Version> earlierVersion(Exercise exercise, String place) throws IOException {
    boolean switched = false;
    for (Version version : historyOf(place).versions()) {
      switched |= version.events().contains(SWITCH);
      String text = SavedText.read(version.file());
      // A guided operator does not fit a workspace from scratch, nor the other way round.
      boolean fits = !switched || Fences.in(text).isEmpty() == Fences.in(textAt(place)).isEmpty();
      if (fits
          && (startsOver(exercise, version) || version.events().contains(LOSS))
          && !isUnwritten(exercise, text)) {
        return Optional.of(version);
      }
    }
    return Optional.empty();
  }

  /** Marks the newest version of each file with the event that followed it. */
  void note(Iterable<String> places, String event) throws IOException {
    for (String place : places) {
      for (Version newest : historyOf(place).versions().stream().limit(1).toList()) {
        newest.note(event);
      }
    }
  }

  private static boolean startsOver(Exercise exercise, Version version) throws IOException {
    for (String event : version.events()) {
      if (event.equals(SWITCH)
          || event.equals(REPLACEMENT)
          || (event.startsWith(RESET)
              && (ExerciseIds.names(event.substring(RESET.length()), exercise.id())
                  || Fences.in(SavedText.read(version.file())).isEmpty()))) {
        return true;
      }
    }
    return false;
  }

  private int todosIn(Exercise exercise, String place, String source) {
    return isNotTheLearners(place, source) || isUnwritten(exercise, source)
        ? ALL_UNWRITTEN
        : Fences.todosIn(source, exercise.id());
  }

  private static boolean isUnwritten(Exercise exercise, String source) {
    List<Fences.Fence> fences = Fences.in(source, exercise.id());
    return !fences.isEmpty() && fences.stream().allMatch(fence -> fence.isUnwrittenIn(source));
  }

  private boolean isNotTheLearners(String place, String source) {
    return source.isBlank() || workspace.state().wrote(place, source.getBytes(UTF_8));
  }

  private FileHistory historyOf(String place) {
    return FileHistory.of(workspace.root(), place);
  }

  /** Empty if the file is gone. */
  private String textAt(String place) throws IOException {
    Path file = workspace.root().resolve(place);
    return Files.isRegularFile(file) ? SavedText.read(file) : "";
  }

  private static void ifWritable(IORunnable change) {
    try {
      change.run();
    } catch (IOException e) {
      // Tests can run in a workspace that is read-only, or whose disk is full.
    }
  }
}
