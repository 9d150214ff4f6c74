package ministream.grader.check.submission;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;

/** Finds the learner's work in a hand-in with several projects. Where it is unclear, it refuses. */
record ProjectChoice(Course course, Originals originals, Consumer<String> notes) {
  private static final Pattern BACKUP = Pattern.compile("(?i)backup|(?<![a-z])bak/|playground/");

  /** These names mark a backup only inside another project. Elsewhere they may hold the work. */
  private static final Pattern BACKUP_INSIDE =
      Pattern.compile("(?i)(?<![a-z])(old|copy|orig|original)(?![a-z])");

  /** The sources by module. The projects are named by the paths of their roots. */
  SortedMap<String, SortedMap<String, String>> among(List<Submission> projects) throws Unreadable {
    List<Submission> worked = leaveOut(projects, originals::isStarter, "an untouched starter");
    List<Submission> current = leaveOut(worked, project -> isBackup(project, worked), "a backup");
    SortedMap<String, SortedMap<String, String>> modules = new TreeMap<>();
    for (Stage stage : course.stages()) {
      List<Submission> versions = current.stream().filter(project -> project.has(stage)).toList();
      if (versions.isEmpty()) {
        continue;
      }
      List<Submission> written =
          versions.stream()
              .filter(project -> !originals.isUnwritten(stage, project.sources(stage)))
              .toList();
      Submission chosen = (written.isEmpty() ? versions : written).get(0);
      for (Submission other : written) {
        if (!other.sources(stage).equals(chosen.sources(stage))) {
          throw new Unreadable(
              "it holds %s projects, such as %s and %s, which differ in stage %s; hand in one"
                  .formatted(current.size(), rootOf(chosen), rootOf(other), stage.number()));
        }
      }
      modules.put(stage.module(), chosen.sources(stage));
    }
    return modules;
  }

  /** Removes the unwanted projects, unless all of them are unwanted. */
  private List<Submission> leaveOut(
      List<Submission> projects, Predicate<Submission> unwanted, String what) {
    List<Submission> kept = projects.stream().filter(unwanted.negate()).toList();
    if (kept.isEmpty()) {
      return projects;
    }
    projects.stream()
        .filter(unwanted)
        .forEach(project -> notes.accept("left out " + rootOf(project) + ", which is " + what));
    return kept;
  }

  private static boolean isBackup(Submission project, List<Submission> all) {
    String root = project.name();
    return BACKUP.matcher(root).find()
        || all.stream()
            .map(Submission::name)
            .filter(root::startsWith)
            .anyMatch(outer -> BACKUP_INSIDE.matcher(root.substring(outer.length())).find());
  }

  /** Whether a loose file's path marks it as a backup. */
  static boolean isBackup(String path) {
    return BACKUP.matcher(path).find() || BACKUP_INSIDE.matcher(path).find();
  }

  private static String rootOf(Submission project) {
    return project.name().isEmpty() ? "./" : project.name();
  }
}
