package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.grading.Settings;
import ministream.grader.fixtures.Project;
import ministream.grader.fixtures.Rows;
import ministream.grader.fixtures.Zip;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.report.ResultsFolder;
import ministream.grader.teach.report.Row;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.io.TempDir;

/** For tests that run into one results folder, with results that are made up and out of 40. */
abstract class Runs {
  static final String HEADER = "student,add,score,reason\n";

  @TempDir Path folder;
  final List<String> report = new ArrayList<>();
  Settings settings = Rows.stageFour(1);
  Optional<String> column = Optional.empty();
  Optional<BigDecimal> outOf = Optional.empty();
  boolean replaceMarks;
  Charset charset = UTF_8;

  /** When the roster and the work were downloaded. */
  Instant saved = Instant.parse("2021-03-10T12:00:00Z");

  Instant downloaded = saved.plusSeconds(1);

  static Row moodle(String name, String id, String... failed) {
    return Rows.by(
        new Student(Platform.MOODLE, name, id, "", "", ""),
        Rows.failing(name + (id.isEmpty() ? "" : "_" + id) + "_assignsubmission_file", failed));
  }

  private Optional<Path> file(String name, String text) throws IOException {
    Path file =
        Files.setLastModifiedTime(
            Files.writeString(folder.resolve(name), text, charset), FileTime.from(saved));
    return Optional.of(file).filter(any -> !text.isEmpty());
  }

  /** An empty text stands for an option that is not given. */
  void run(String roster, String adjustments, Row... graded) throws IOException {
    report.clear();
    ResultsFolder out =
        new ResultsFolder(
            folder.resolve("out"),
            Project.course(),
            settings,
            line -> Optional.empty(),
            report::add);
    var options =
        new Markbook.Options(
            file("r.csv", roster), column, file("a.csv", adjustments), outOf, replaceMarks);
    Markbook markbook = new Markbook(out, options, report::add);
    List<Row> rows = out.withEarlier(List.of(graded));
    markbook.check(rows);
    for (Row row : graded) {
      out.write(row);
    }
    report.addAll(
        markbook.write(
            rows,
            Stream.of(graded).map(Row::folder).collect(Collectors.toSet()),
            downloaded.toEpochMilli()));
  }

  List<String> gradebook(String... columns) throws IOException {
    return cells("gradebook.csv", columns);
  }

  List<String> upload(String... columns) throws IOException {
    return cells("upload.csv", columns);
  }

  List<String> cells(String file, String... columns) throws IOException {
    String text = Files.readString(folder.resolve("out").resolve(file)).replace("\uFEFF", "");
    return CSVParser.parse(text, CSVFormat.RFC4180.builder().setHeader().get()).stream()
        .map(row -> String.join("|", List.of(columns).stream().map(row::get).toList()))
        .toList();
  }

  /** The text of each page in feedback.zip. */
  Map<String, String> feedback() throws IOException {
    Map<String, String> pages = new TreeMap<>();
    Zip.everythingIn(Files.readAllBytes(folder.resolve("out/feedback.zip")))
        .forEach((name, page) -> pages.put(name, Jsoup.parse(new String(page, UTF_8)).text()));
    return pages;
  }
}
