package ministream.grader.learn.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import ministream.grader.course.Course;
import ministream.grader.course.Fences;
import ministream.grader.course.FromScratch;
import ministream.grader.course.Launcher;
import ministream.grader.course.Stage;
import ministream.grader.course.Track;
import ministream.grader.io.BadInput;
import ministream.tests.report.ReplayLine;
import org.apache.commons.io.function.IOFunction;

/** Decides which stages and tracks a workspace has after a start, an update or an add-on. */
public final class Installer {
  private Installer() {}

  /**
   * What a start or an update did.
   *
   * @param backup where the learner's versions of replaced files went, if anywhere
   * @param leftWhole why the stages were not brought forward, if they were not
   */
  public record Outcome(int changedFiles, Optional<String> backup, Optional<String> leftWhole) {}

  /**
   * Makes or extends a workspace, with this stage unwritten unless the learner has begun it.
   *
   * @param fromScratch empty to keep the workspace's choice. A change starts that stage over.
   */
  public static Outcome start(
      Course course, Path dir, Stage stage, Set<String> tracks, Optional<Boolean> fromScratch)
      throws IOException {
    Path root = Workspace.absolute(dir);
    if (fromScratch.isPresent()) {
      new FromScratch(course).requireFits(stage, fromScratch.get() ? tracks : Set.of());
    }
    if (Files.exists(root)) {
      requireUsable(root);
    }
    return change(
        course, root, "start", workspace -> started(workspace, stage, tracks, fromScratch));
  }

  /** Brings a workspace to the wanted state. Only an update replaces edited tests and lessons. */
  private static Outcome change(
      Course course, Path root, String command, IOFunction<Workspace, State> wanted)
      throws IOException {
    return Journal.change(
        root,
        journal -> {
          Workspace workspace = new Workspace(course, root, Workspace.stateOf(course, root));
          FileUpdate files = new FileUpdate(workspace, journal, command);
          Outcome outcome = files.plan(wanted.apply(workspace), command.equals("update"));
          if (course.hasSolutions()) { // The full course replaces all that the add-ons asked for.
            AddOn.in(root).forEach(addOn -> journal.delete(addOn.path()));
          }
          return outcome;
        });
  }

  private static State started(
      Workspace workspace, Stage stage, Set<String> tracks, Optional<Boolean> fromScratch)
      throws IOException {
    Course course = workspace.course();
    State before = workspace.state();
    Set<String> supplied = new TreeSet<>(before.supplied());
    for (Stage each : course.upTo(stage)) {
      if (!workspace.isUntouched(each)) {
        continue;
      }
      if (each.equals(stage)) {
        supplied.remove(each.module());
      } else {
        supplied.add(each.module());
      }
    }
    State wanted =
        new State(
            stage.number(),
            course.tracks(Stream.concat(tracks.stream(), before.tracks().stream()).toList()),
            fromScratch.orElse(before.fromScratch()),
            course.id(),
            supplied,
            before.written());
    if (wanted.fromScratch()) {
      requireFitsFromScratch(workspace, wanted.tracks(), tracks);
    }
    return wanted;
  }

  /** Tracks and from scratch stay on in a workspace, so the refusal suggests a new workspace. */
  private static void requireFitsFromScratch(
      Workspace workspace, Set<String> all, Set<String> asked) throws IOException {
    FromScratch track = new FromScratch(workspace.course());
    try {
      track.requireFits(track.stage(), all);
    } catch (BadInput refusal) {
      Path root = workspace.root();
      Path folder = root;
      for (int number = 2; Files.exists(folder); number++) {
        folder = root.resolveSibling(root.getFileName() + "-" + number);
      }
      throw new BadInput(
          "%s:\n  %s start %s%s%s --dir %s"
              .formatted(
                  refusal.getMessage(),
                  Launcher.command(),
                  track.stage().number(),
                  workspace.state().fromScratch() ? "" : " --from-scratch",
                  Track.options(asked),
                  ReplayLine.quoted(folder.toString())),
          refusal);
    }
  }

  /**
   * Refreshes tests and lessons, even edited ones, which are saved first. The learner's code moves
   * into the new skeletons.
   */
  public static Outcome update(Workspace opened) throws IOException {
    opened.requireOwn();
    Course course = opened.course();
    return change(
        course, opened.root(), "update", workspace -> workspace.state().writtenBy(course));
  }

  /** Adds an add-on's stages and tracks, unwritten. It starts nothing over that has work in it. */
  static Outcome add(Workspace workspace, AddOn addOn) throws IOException {
    Course course = workspace.course();
    Path root = workspace.root();
    FromScratch track = new FromScratch(course);
    Stage stage = track.stage();
    return Journal.change(
        root,
        journal -> {
          State before = Workspace.stateOf(course, root);
          String code = String.join("\n", workspace.sourcesOf(stage).values());
          if (!code.isEmpty()
              && Fences.in(code, track.firstExercise()).isEmpty()
              && AddOn.in(root).stream().anyMatch(AddOn::fromScratch)) {
            before = before.asFromScratch(); // Unzipping the handout again reset the state.
          }
          State wanted = before.with(addOn).writtenBy(course);
          if (wanted.fromScratch()) {
            track.requireFits(stage, wanted.tracks());
          }
          Workspace present = new Workspace(course, root, before);
          FileUpdate files = new FileUpdate(present, journal, "add-on");
          if (wanted.fromScratch() != before.fromScratch() && !present.isUntouched(stage)) {
            throw new BadInput(
                "it starts stage %s over, from scratch. Move %s out of the workspace first"
                    .formatted(stage.number(), workspace.shown(stage.module())));
          }
          return files.plan(wanted, false);
        });
  }

  private static void requireUsable(Path root) throws IOException {
    try (Stream<Path> children = Files.list(root)) {
      if (children.anyMatch(child -> !child.getFileName().toString().startsWith("."))
          && !Files.isDirectory(root.resolve(".ministream"))) {
        throw new BadInput(
            root + " is not a workspace, and not empty. Choose another folder with --dir");
      }
    }
  }
}
