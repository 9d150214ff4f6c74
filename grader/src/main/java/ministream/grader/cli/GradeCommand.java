package ministream.grader.cli;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.grading.Status;
import ministream.grader.check.submission.HandIn;
import ministream.grader.course.Course;
import ministream.grader.explore.timeline.Counterexample;
import ministream.grader.io.BadInput;
import ministream.grader.teach.batch.Batch;
import ministream.grader.teach.batch.FolderNames;
import ministream.grader.teach.batch.FolderNames.Entry;
import ministream.grader.teach.batch.Progress;
import ministream.grader.teach.batch.SuppliedStages;
import ministream.grader.teach.platform.ClassDownload;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.platform.StudentWork;
import ministream.grader.teach.report.ConsoleReport;
import ministream.grader.teach.report.GradescopeResults;
import ministream.grader.teach.report.GradescopeResults.Visibility;
import ministream.grader.teach.report.Origin;
import ministream.grader.teach.report.ResultsFolder;
import ministream.grader.teach.report.Row;
import ministream.grader.teach.roster.Markbook;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = "Grade folders or zips, or with none the reference.",
    footer = OptionFiles.HELP)
final class GradeCommand extends Subcommand {
  @Parameters(
      paramLabel = "PATH",
      description = "A submission: a folder, a zip or a tar.gz, or Java files.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--class",
      paramLabel = "PATH",
      description =
          "A platform's download, or a folder or zip with a folder or zip for each student."
              + " It can be repeated.")
  List<Path> classes = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the gradebook and the reports here, and resume from them.")
  Optional<Path> out = Optional.empty();

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "The platform's gradebook, or Moodle's worksheet, to make upload.csv from.")
  Optional<Path> rosterFile = Optional.empty();

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The start of the heading of the roster's column for the scores.")
  Optional<String> column = Optional.empty();

  @Option(
      names = "--out-of",
      paramLabel = "N",
      description = "What full marks are worth in upload.csv. Default: the column's maximum.")
  Optional<BigDecimal> outOf = Optional.empty();

  @Option(
      names = "--replace-marks",
      description = "Also replace the roster's numbers that de did not write.")
  boolean replaceMarks;

  @Option(
      names = "--adjust",
      paramLabel = "FILE",
      description = "Penalties, bonuses and overrides: a CSV with student, add, score and reason.")
  Optional<Path> adjustFile = Optional.empty();

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "How many to grade at once. Default: one a core, as memory allows.")
  Optional<Integer> jobs = Optional.empty();

  /** For the script that {@code de gradescope} writes. */
  @Option(names = "--gradescope-results", hidden = true)
  Optional<Path> gradescopeResults = Optional.empty();

  @Option(names = "--visibility", hidden = true)
  Visibility visibility = Visibility.VISIBLE;

  @Mixin GradingOptions grading = new GradingOptions();

  private final List<ClassDownload> downloads = new ArrayList<>();

  @Spec CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    Course course = Course.embedded();
    course.requireSolutions("grade");
    Settings settings = grading.settings(course);
    if (jobs.orElse(1) < 1) {
      throw new BadInput("--jobs must be at least 1, but is " + jobs.get());
    }
    if (rosterFile.isEmpty() && (column.isPresent() || outOf.isPresent() || replaceMarks)) {
      throw new BadInput(
          "--column, --out-of and --replace-marks need --roster, the platform's gradebook");
    }
    if (outOf
        .filter(
            points -> !points.toString().matches("\\d{1,6}(\\.\\d\\d?)?") || points.signum() == 0)
        .isPresent()) {
      throw new BadInput(
          "--out-of must be a positive number such as 40 or 12.5, but is " + outOf.get());
    }
    if (out.isEmpty() && (rosterFile.isPresent() || adjustFile.isPresent())) {
      throw new BadInput("--roster and --adjust need --out, the folder for the gradebook");
    }
    List<Path> given = givenPaths();
    try {
      if (out.isPresent()) {
        return statusOf(gradeInto(out.get(), course, settings, given));
      }
      List<StudentWork> work = work(course, given, false, student -> false);
      return statusOf(
          grade(course, settings, Optional.empty(), entries(course, work, new FolderNames())));
    } finally {
      downloads.forEach(ClassDownload::close);
    }
  }

  /** The instructor's files are checked first, so that a mistake shows before the grading. */
  private List<Row> gradeInto(Path root, Course course, Settings settings, List<Path> given)
      throws IOException {
    var folder = new ResultsFolder(root, course, settings, Counterexample::svg, terminal::warn);
    var options = new Markbook.Options(rosterFile, column, adjustFile, outOf, replaceMarks);
    Markbook markbook = new Markbook(folder, options, terminal::warn);
    List<Row> earlier = folder.storedRows();
    // A file's name is read as a platform's only if a roster or an earlier run shows a platform.
    boolean byPlatform =
        rosterFile.isPresent() || earlier.stream().anyMatch(row -> row.student().isKnown());
    List<StudentWork> work = work(course, given, byPlatform, markbook::lists);
    List<Entry> entries =
        new ArrayList<>(entries(course, work, new FolderNames(root, earlier, markbook::lists)));
    entries.removeIf(entry -> folder.keepsLater(entry.folder(), entry.student()));
    List<Row> planned = new ArrayList<>();
    for (Entry entry : entries) {
      planned.add(folder.ungraded(entry.handIn().name(), entry.folder(), entry.student(), ""));
    }
    List<Row> rows = folder.withEarlier(planned);
    if (rows.isEmpty()) {
      throw new BadInput("the results have later attempts; give their download with --class too");
    }
    markbook.check(rows);
    List<Row> graded = grade(course, settings, Optional.of(folder), entries);
    Map<String, Row> byFolder = graded.stream().collect(Collectors.toMap(Row::folder, row -> row));
    rows.replaceAll(row -> byFolder.getOrDefault(row.folder(), row));
    List<String> steps = markbook.write(rows, byFolder.keySet(), lastSaved(given));
    terminal.warn(
        "Reports: "
            + root.resolve("index.html")
            + ", with gradebook.csv and feedback.zip beside it");
    steps.forEach(terminal::warn);
    return graded;
  }

  private long lastSaved(List<Path> given) {
    return (classes.isEmpty() ? given : classes)
        .stream().mapToLong(path -> path.toFile().lastModified()).max().orElse(0);
  }

  private List<StudentWork> work(
      Course course, List<Path> given, boolean byPlatform, Predicate<Student> listed)
      throws IOException {
    List<List<StudentWork>> all = new ArrayList<>();
    for (Path path : classes) {
      ClassDownload download = new ClassDownload(path, out, listed);
      downloads.add(download);
      download.remarks().forEach(terminal::warn);
      all.add(download.work());
    }
    all.add(StudentWork.at(given, byPlatform, listed));
    List<StudentWork> work = StudentWork.latestIn(all, listed, terminal::warn);
    if (grading.stages.isEmpty()) {
      SuppliedStages.requireNone(
          course,
          work.stream().map(StudentWork::handIn).toList(),
          stages -> TypedCommand.of(spec, paths) + " --stages " + stages);
    }
    return work;
  }

  private static List<Entry> entries(Course course, List<StudentWork> work, FolderNames names)
      throws IOException {
    HandIn reference = HandIn.reference(course);
    return work.isEmpty()
        ? List.of(new Entry(Student.UNKNOWN, reference, reference.name(), Origin.UNKNOWN))
        : names.assign(work);
  }

  private List<Row> grade(
      Course course, Settings settings, Optional<ResultsFolder> folder, List<Entry> entries)
      throws IOException {
    List<Row> rows =
        new Batch(course, settings, folder, new Progress(terminal, entries.size()))
            .grade(entries, entries.size() == 1 ? 1 : jobs.orElseGet(Batch::defaultJobs));
    new ConsoleReport(terminal).show(rows);
    if (gradescopeResults.isPresent()) {
      GradescopeResults.write(gradescopeResults.get(), rows.get(0), visibility);
    }
    return rows;
  }

  private List<Path> givenPaths() throws IOException {
    List<Path> given = new ArrayList<>();
    for (Path path : paths) {
      if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInput(path + ": no such file or folder");
      }
      // On a second run, a pattern such as * also matches the results folder, which is skipped.
      if (paths.size() == 1
          || !Files.exists(path)
          || out.filter(Files::exists).isEmpty()
          || !Files.isSameFile(path, out.get())) {
        given.add(path);
      }
    }
    return given;
  }

  private static int statusOf(List<Row> graded) {
    Stream<Status> statuses = graded.stream().map(row -> row.result().status());
    return switch (statuses.max(Comparator.naturalOrder()).orElse(Status.PASSED)) {
      case PASSED -> De.PASSED;
      case GRADER_ERROR -> De.OWN_FAULT;
      default -> De.FAILED;
    };
  }
}
