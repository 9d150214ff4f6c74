package ministream.grader.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.submission.ClassExport;
import ministream.grader.check.submission.HandIn;
import ministream.grader.course.Course;
import ministream.grader.io.BadInput;
import ministream.grader.io.Terminal;
import ministream.grader.teach.batch.Batch;
import ministream.grader.teach.batch.FolderNames;
import ministream.grader.teach.batch.Progress;
import ministream.grader.teach.report.ConsoleReport;
import ministream.grader.teach.report.GradescopeResults;
import ministream.grader.teach.report.ResultsFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Grade folders or zips, or with none the reference.")
final class GradeCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "PATH", description = "A submission: a folder or a zip.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--class",
      paramLabel = "PATH",
      description = "A folder or zip with a folder or zip for each student.")
  Optional<Path> wholeClass = Optional.empty();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write the gradebook and the reports here, and resume from them.")
  Optional<Path> out = Optional.empty();

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "How many to grade at once. Default: one a core, as memory allows.")
  Optional<Integer> jobs = Optional.empty();

  /** For the script that {@code de gradescope} writes. */
  @Option(names = "--gradescope-results", hidden = true)
  Optional<Path> gradescopeResults = Optional.empty();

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
    List<HandIn> handIns = new ArrayList<>(givenByPath());
    if (wholeClass.isEmpty()) {
      return grade(
          course, settings, handIns.isEmpty() ? List.of(HandIn.reference(course)) : handIns);
    }
    try (ClassExport export = new ClassExport(wholeClass.get(), out)) {
      export
          .ignored()
          .forEach(name -> terminal.warn("Not a folder or a zip, so left out: " + name));
      handIns.addAll(export.handIns());
      return grade(course, settings, handIns);
    }
  }

  private List<HandIn> givenByPath() throws IOException {
    List<HandIn> handIns = new ArrayList<>();
    for (Path path : paths) {
      if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        throw new BadInput(path + ": no such file or folder");
      }
      // On a second run, a pattern such as * takes in the results too.
      if (paths.size() == 1
          || !Files.exists(path)
          || out.filter(Files::exists).isEmpty()
          || !Files.isSameFile(path, out.get())) {
        handIns.add(HandIn.at(path));
      }
    }
    return handIns;
  }

  private int grade(Course course, Settings settings, List<HandIn> handIns)
      throws IOException, InterruptedException {
    Optional<ResultsFolder> folder =
        out.isPresent() ? Optional.of(new ResultsFolder(out.get())) : Optional.empty();
    Batch batch = new Batch(course, settings, folder, new Progress(terminal, handIns.size()));
    Map<String, Result> results =
        batch.grade(
            FolderNames.assign(handIns),
            handIns.size() == 1 ? 1 : jobs.orElseGet(Batch::defaultJobs));
    new ConsoleReport(terminal).show(results.values());
    if (folder.isPresent()) {
      folder.get().writeSummary(results);
      terminal.warn("Reports: " + out.get().resolve("index.html") + " and gradebook.csv beside it");
    }
    if (gradescopeResults.isPresent()) {
      GradescopeResults.write(gradescopeResults.get(), results.values().iterator().next());
    }
    return switch (Collections.max(results.values().stream().map(Result::status).toList())) {
      case PASSED -> De.PASSED;
      case GRADER_ERROR -> De.OWN_FAULT;
      default -> De.FAILED;
    };
  }
}
