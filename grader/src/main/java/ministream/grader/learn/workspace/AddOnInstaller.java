package ministream.grader.learn.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.BadInput;
import ministream.grader.io.Cleanup;
import ministream.grader.io.JsonTree;
import ministream.grader.io.SavedText;

/** Installs the add-ons that were unzipped over a workspace, or into a folder in it. */
public final class AddOnInstaller {
  private final Path root;
  private final List<String> report = new ArrayList<>();

  private AddOnInstaller(Path root) {
    this.root = root;
  }

  /**
   * Installs them in the workspace around a folder, or else in the nearest workspace. A failure is
   * only reported, so that the learner's command still runs.
   *
   * @return what to tell the learner, which is nothing unless something was unzipped
   */
  public static List<String> run(Optional<Path> dir) {
    Optional<Path> root = dir.isPresent() ? Workspace.holding(dir.get()) : Workspace.nearest();
    return root.map(found -> new AddOnInstaller(found).run()).orElse(List.of());
  }

  private List<String> run() {
    try {
      List<Path> strays = strays();
      for (Path stray : strays) {
        for (AddOn addOn : AddOn.in(stray)) {
          AtomicFile.write(root.resolve(addOn.path()), JsonTree.stored(addOn));
        }
      }
      List<AddOn> addOns = AddOn.in(root);
      Path note = root.resolve(AddOn.NOTE);
      if (Files.exists(note) && !namesOneOf(addOns, note)) {
        report.add(
            """
            %s came without its add-on, which is in a hidden folder.
            Delete the note, unzip the add-on again, and move all of its folder into %s\
            """
                .formatted(note, root));
      } else if (!addOns.stream().allMatch(AddOn::whole)) {
        install(addOns, strays);
      }
    } catch (IOException e) {
      report.add("An add-on is not installed: " + BadInput.describe(e));
    } catch (BadInput e) {
      report.add("An add-on is not installed: " + e.getMessage());
    }
    return report;
  }

  private static boolean namesOneOf(List<AddOn> addOns, Path note) throws IOException {
    String text = SavedText.read(note);
    return addOns.stream().map(AddOn::path).anyMatch(text::contains);
  }

  /** The add-ons that were unzipped into a subfolder. It warns of a subfolder that holds stages. */
  private List<Path> strays() throws IOException {
    List<Path> strays = new ArrayList<>();
    try (Stream<Path> children = Files.list(root)) {
      for (Path folder :
          children.flatMap(child -> Stream.of(child, child.resolve("ministream"))).toList()) {
        if (!Files.exists(folder.resolve(Contents.OWN_JAR))) {
          continue;
        }
        if (Files.exists(folder.resolve(AddOn.FOLDER))
            && !Workspace.hasState(folder)
            && Workspace.modulesIn(Course.embedded(), folder).isEmpty()) {
          strays.add(folder);
        } else {
          report.add(
              """
              The stages in %s are one folder too deep, so they are not tested or handed in.
              Move those that %s lacks there, with any .ministream/add-on-*.json.
              Copy your code from the others, and then move that folder out of the workspace.\
              """
                  .formatted(folder, root));
        }
      }
    }
    return strays;
  }

  private void install(List<AddOn> addOns, List<Path> strays) throws IOException {
    AddOn newest = addOns.get(addOns.size() - 1);
    NewestJar jar = new NewestJar(root, newest);
    jar.takeFrom(root);
    for (Path stray : strays) {
      jar.takeFrom(stray);
      remove(stray);
    }
    boolean unzipped = Files.deleteIfExists(root.resolve(AddOn.NOTE)) || !strays.isEmpty();
    Course course = Course.embedded();
    boolean isItsCourse = newest.course().equals(course.id());
    if (!course.hasSolutions()) {
      boolean kept = jar.use();
      if (kept && !isItsCourse) {
        report.add(
            "Switched to the de that came with " + newest.name() + ". Run the command again.");
      } else if (!kept && !newest.whole() && !(isItsCourse && hasHintsOf(newest, course))) {
        report.add("An earlier zip has replaced de. Unzip " + newest.name() + " again.");
      }
      if (!isItsCourse) {
        return;
      }
    }
    for (AddOn addOn : addOns) {
      Workspace workspace = Workspace.open(course, Optional.of(root));
      if (addOn.addsTo(workspace.state())
          || (addOn.equals(newest)
              && isItsCourse
              && !workspace.state().course().equals(course.id()))) {
        install(addOn, workspace);
      }
    }
    if (unzipped && report.isEmpty()) {
      report.add("The workspace has all that the add-on brings. Your code is as it was.");
    }
  }

  private void install(AddOn addOn, Workspace workspace) throws IOException {
    List<Stage> had = Workspace.modulesIn(workspace.course(), root);
    try {
      Installer.Outcome outcome = Installer.add(workspace, addOn);
      outcome
          .backup()
          .ifPresent(place -> report.add("Replaced files are saved in " + workspace.shown(place)));
      if (outcome.leftWhole().isPresent()) {
        report.add(addOn.name() + " is waiting. " + outcome.leftWhole().get());
        return;
      }
    } catch (BadInput e) {
      report.add(
          "%s is not installed: %s\nTo do without it, delete %s"
              .formatted(addOn.name(), e.getMessage(), workspace.shown(addOn.path())));
      return;
    }
    report.add("Installed " + addOn.name() + ".");
    for (Stage stage : workspace.course().stages().subList(0, addOn.lastStage())) {
      if (!had.contains(stage)) {
        report.add(
            "  Stage %s is new: read %s"
                .formatted(stage.number(), workspace.shown(stage.module() + "/README.md")));
      }
      if (!had.contains(stage) && stage.number() < addOn.firstStage()) {
        report.add(
            "  You have skipped it. Write it first, or ask for a handout that has it solved.");
      }
    }
    report.add("  Next: " + workspace.command("test"));
  }

  private static boolean hasHintsOf(AddOn addOn, Course course) {
    return course.exercises().get(0).hints().size() >= addOn.hints();
  }

  /** Deletes an add-on's own files, and the folders that are then empty. */
  private static void remove(Path stray) throws IOException {
    Files.deleteIfExists(stray.resolve(AddOn.NOTE));
    Cleanup.delete(stray.resolve(Contents.OWN_JAR).getParent());
    Journal.deleteIfEmpty(stray);
  }
}
