package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.submission.HandIn;
import ministream.grader.course.Course;
import ministream.grader.explore.timeline.Counterexample;
import ministream.grader.io.BadInput;
import ministream.grader.io.Terminal;
import ministream.grader.teach.batch.Batch;
import ministream.grader.teach.batch.FolderNames;
import ministream.grader.teach.batch.Progress;
import ministream.grader.teach.platform.ClassDownload;
import ministream.grader.teach.platform.StudentWork;
import ministream.grader.teach.report.ConsoleReport;
import ministream.grader.teach.report.GradescopeResults;
import ministream.grader.teach.report.GradescopeResults.Visibility;
import ministream.grader.teach.report.ResultsFolder;
import ministream.grader.teach.report.Row;
import ministream.grader.teach.roster.Roster;
import ministream.grader.teach.roster.Upload;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Grade folders or zips, or with none the reference.",
    footer = "%n@FILE stands for the options in FILE.")
final class GradeCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "PATH",
      description = "A submission: a folder, a zip or a tar.gz, or Java files.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--class",
      paramLabel = "PATH",
      description =
          "A platform's download, or a folder or zip with a folder or zip for each student.")
  Optional<Path> wholeClass = Optional.empty();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the gradebook and the reports here, and resume from them.")
  Optional<Path> out = Optional.empty();

  @Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "The platform's gradebook as CSV. upload.csv is a copy with the scores in it.")
  Optional<Path> rosterFile = Optional.empty();

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The start of the heading of the roster's column for the scores.")
  Optional<String> column = Optional.empty();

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

  GradeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Course course = Course.embedded();
    course.requireSolutions("grade");
    Settings settings = grading.settings(course);
    if (jobs.orElse(1) < 1) {
      throw new BadInput("--jobs must be at least 1, but is " + jobs.get());
    }
    Optional<Roster> roster = roster();
    List<Path> given = givenPaths();
    try (ClassDownload download =
        wholeClass.isPresent() ? new ClassDownload(wholeClass.get(), out) : null) {
      Optional<ResultsFolder> folder =
          out.isPresent()
              ? Optional.of(
                  new ResultsFolder(
                      out.get(), course, settings, Counterexample::svg, terminal::warn))
              : Optional.empty();
      // Late work may come with a platform's name. Otherwise a path's name is just a name.
      boolean forAPlatform =
          !given.isEmpty()
              && folder.isPresent()
              && (roster.isPresent() || folder.get().holdsStudents());
      List<StudentWork> work = new ArrayList<>(StudentWork.at(given, forAPlatform));
      if (download != null) {
        download.remarks().forEach(terminal::warn);
        work.addAll(download.work());
      } else if (work.isEmpty()) {
        work.add(StudentWork.ofUnknown(HandIn.reference(course)));
      }
      List<Row> rows =
          new Batch(course, settings, folder, new Progress(terminal, work.size()))
              .grade(
                  FolderNames.assign(work),
                  work.size() == 1 ? 1 : jobs.orElseGet(Batch::defaultJobs));
      return report(rows, folder, roster);
    }
  }

  /** It is read first, so that a mistake in it shows before the grading and not after. */
  private Optional<Roster> roster() throws IOException {
    if (rosterFile.isEmpty() && column.isPresent()) {
      throw new BadInput("--column needs --roster, the file that the column is in");
    }
    if (rosterFile.isPresent() && out.isEmpty()) {
      throw new BadInput("--roster needs --out, the folder for upload.csv");
    }
    return rosterFile.isPresent()
        ? Optional.of(new Roster(rosterFile.get(), column))
        : Optional.empty();
  }

  private List<Path> givenPaths() throws IOException {
    List<Path> given = new ArrayList<>();
    for (Path path : paths) {
      if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInput(path + ": no such file or folder");
      }
      // On a second run, a pattern such as * takes in the results too.
      if (paths.size() == 1
          || !Files.exists(path)
          || out.filter(Files::exists).isEmpty()
          || !Files.isSameFile(path, out.get())) {
        given.add(path);
      }
    }
    return given;
  }

  private int report(List<Row> graded, Optional<ResultsFolder> folder, Optional<Roster> roster)
      throws IOException {
    List<Result> results = graded.stream().map(Row::result).toList();
    new ConsoleReport(terminal).show(results);
    if (folder.isPresent()) {
      List<Row> rows = folder.get().withEarlier(graded);
      folder.get().writeSummary(rows, roster.map(file -> Upload.of(file, rows, terminal::warn)));
      terminal.warn("Reports: " + out.get().resolve("index.html") + " and gradebook.csv beside it");
    }
    if (gradescopeResults.isPresent()) {
      GradescopeResults.write(gradescopeResults.get(), results.get(0), visibility);
    }
    return switch (Collections.max(results.stream().map(Result::status).toList())) {
      case PASSED -> De.PASSED;
      case GRADER_ERROR -> De.OWN_FAULT;
      default -> De.FAILED;
    };
  }
}
