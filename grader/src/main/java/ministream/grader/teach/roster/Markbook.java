package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.report.LastRun;
import ministream.grader.teach.report.LastRun.Uploads;
import ministream.grader.teach.report.Mark;
import ministream.grader.teach.report.ResultsFolder;
import ministream.grader.teach.report.Row;

/**
 * Turns a folder's rows into each student's mark. A run without a roster, adjustments or {@code
 * --out-of} uses those of the run before it, so that no mark changes for want of an option.
 */
public final class Markbook {
  /** The options of {@code de grade} that are about marks. */
  public record Options(
      Optional<Path> roster,
      Optional<String> column,
      Optional<Path> adjust,
      Optional<BigDecimal> outOf,
      boolean replaceMarks) {}

  private final ResultsFolder folder;
  private final Options options;
  private final Consumer<String> report;
  private final LastRun last;
  private final Optional<Claims> withoutRows;
  private Optional<Roster> roster = Optional.empty();
  private Optional<AdjustmentFile> adjustments = Optional.empty();
  private Optional<ScoreColumn> column = Optional.empty();
  private Uploads uploads;

  /** Reads the files, and refuses one that is not of its kind. */
  public Markbook(ResultsFolder folder, Options options, Consumer<String> report)
      throws IOException {
    this.folder = folder;
    this.options = options;
    this.report = report;
    this.last = folder.lastRun();
    this.uploads = last.uploads();
    if (options.roster().isPresent()) {
      Path file = options.roster().get();
      roster = Optional.of(new Roster(file.toString(), CsvFile.bytesOf(file)));
    } else if (!last.roster().isEmpty()) {
      roster = Optional.of(new Roster("the last --roster", last.roster().getBytes(UTF_8)));
    }
    this.withoutRows = roster.map(file -> new Claims(file, List.of(), report));
    if (options.adjust().isPresent()) {
      Path file = options.adjust().get();
      adjustments = Optional.of(new AdjustmentFile(file.toString(), CsvFile.bytesOf(file)));
    } else if (!last.adjustments().isEmpty()) {
      report.accept("The last --adjust still applies. Give --adjust again to change it.");
      adjustments =
          Optional.of(new AdjustmentFile("the last --adjust", last.adjustments().getBytes(UTF_8)));
    }
  }

  /** Whether the roster has just one such student. */
  public boolean lists(Student student) {
    return withoutRows.filter(claims -> claims.lists(student)).isPresent();
  }

  /** Refuses a column or an adjustment that does not fit these rows, before they are graded. */
  public void check(List<Row> rows) throws IOException {
    if (options.roster().isPresent()) {
      column = Optional.of(columnFor(rows));
    }
    Optional<Claims> claims = roster.map(file -> new Claims(file, rows, unsaid -> {}));
    adjusted(marksOf(rows, claims), claims);
    if (!last.scores().isEmpty()) {
      folder.write(last); // An interrupted run must not lose the old scores.
    }
  }

  private ScoreColumn columnFor(List<Row> rows) {
    Roster file = roster.orElseThrow();
    file.requireFitFor(rows.stream().map(Row::student).toList());
    ScoreColumn found = new ScoreColumn(file, options.column(), options.outOf());
    if (file.worksheet().isEmpty()
        && !last.column().isEmpty()
        && !last.column().equals(found.heading)) {
      uploads = Uploads.NONE; // They were about another column.
    }
    if (options.outOf().isPresent() || uploads.outOf() == null) {
      return found;
    }
    report.accept("The last --out-of still applies. Give --out-of again to change it.");
    return new ScoreColumn(file, options.column(), Optional.of(uploads.outOf()));
  }

  /**
   * Writes all that is about the whole class, and lists the scores that have changed.
   *
   * @param given the folders of the work that this run was given
   * @param downloaded when that work was saved, in milliseconds since 1970
   * @return the steps that the instructor takes next, if the platform needs any
   */
  public List<String> write(List<Row> rows, Set<String> given, long downloaded) throws IOException {
    Consumer<String> doubts = column.isPresent() ? report : unsaid -> {};
    Optional<Claims> claims = roster.map(file -> new Claims(file, rows, doubts));
    if (claims.isPresent()) {
      claims.get().leaveOut(folder.besides(rows));
    }
    List<Mark> earned = marksOf(rows, claims);
    LaterAttempts attempts = new LaterAttempts(uploads.submitted());
    boolean recent = downloaded > Math.max(uploads.saved(), uploads.downloaded());
    List<Mark> marks =
        adjusted(
            roster
                .flatMap(Roster::worksheet)
                .map(sheet -> attempts.heldIn(earned, sheet, given, recent))
                .orElse(earned),
            claims);
    listChanges(marks);
    boolean adjusted = marks.stream().anyMatch(Mark::isAdjusted);
    if (adjusted) {
      report.accept("The scores above are as earned. The reports have the adjustments too.");
    }
    folder.writePages(marks, roster.isPresent());
    folder.writeSummary(marks);
    List<String> steps = List.of();
    if (column.isPresent()) {
      steps = writeUpload(rows, marks, claims.orElseThrow(), attempts, downloaded);
    } else if (Files.exists(folder.root().resolve("upload.csv"))) {
      report.accept("upload.csv is from an earlier run. Give --roster to bring it up to date.");
    }
    folder.write(
        LastRun.of(
            roster.map(file -> file.csv().text()).orElse(""),
            column.map(found -> found.heading).orElse(last.column()),
            adjusted ? adjustments.get().csv().text() : "",
            marks,
            uploads));
    return steps;
  }

  private List<String> writeUpload(
      List<Row> rows, List<Mark> marks, Claims claims, LaterAttempts attempts, long downloaded)
      throws IOException {
    Roster file = roster.orElseThrow();
    Upload upload =
        new Upload(column.orElseThrow(), uploads.written(), options.replaceMarks(), report);
    upload.fillIn(marks, claims);
    long modified = Files.getLastModifiedTime(options.roster().orElseThrow()).toMillis();
    // A worksheet that was seen before is no younger for having been copied since.
    boolean seen = uploads.saved() > 0 && file.csv().text().equals(last.roster());
    long saved = Math.min(modified, seen ? uploads.saved() : System.currentTimeMillis());
    uploads =
        new Uploads(
            saved,
            downloaded,
            options.outOf().orElse(uploads.outOf()),
            upload.written(),
            attempts.dates());
    if (file.worksheet().isEmpty()) {
      folder.writeUpload(upload.file(), Optional.empty(), rows);
      return List.of();
    }
    var moodle =
        new MoodleUpload(
            column.get(), file.worksheet().get(), upload.changes(), Instant.ofEpochMilli(saved));
    folder.writeUpload(moodle.marks(), moodle.comments(), rows);
    return moodle.steps(folder.root());
  }

  /** A group's score becomes that of its members once a roster names them. */
  private void listChanges(List<Mark> marks) {
    Map<String, String> gone = new TreeMap<>(last.scores());
    for (Mark mark : marks) {
      String old =
          last.scores().getOrDefault(mark.name(), last.scores().get(mark.result().submission()));
      if (old != null) {
        change(mark.name(), old, mark.points());
      }
      gone.remove(mark.name());
      gone.remove(mark.result().submission());
    }
    gone.forEach((name, old) -> change(name, old, ""));
  }

  private void change(String name, String old, String now) {
    if (!old.equals(now)) {
      report.accept(
          "Changed from %s to %s: %s"
              .formatted(old.isEmpty() ? "none" : old, now.isEmpty() ? "none" : now, name));
    }
  }

  private static List<Mark> marksOf(List<Row> rows, Optional<Claims> claims) {
    return claims.map(Claims::marks).orElse(rows.stream().map(Mark::of).toList());
  }

  /** A student of the roster who has no submission gets a mark only by an adjustment. */
  private List<Mark> adjusted(List<Mark> earned, Optional<Claims> claims) throws IOException {
    if (adjustments.isEmpty()) {
      return earned;
    }
    List<Mark> marks = new ArrayList<>(earned);
    Set<Integer> placed = marks.stream().map(Mark::place).collect(Collectors.toSet());
    for (int place : roster.map(Roster::students).orElse(List.of())) {
      if (!placed.contains(place)) {
        Student student = Student.UNKNOWN.named(roster.get().name(place));
        Row none =
            folder.ungraded(roster.get().describe(place), "", student, claims.get().whyNone(place));
        marks.add(
            new Mark(
                none.result().submission(),
                none,
                student,
                place,
                false,
                List.of(),
                Mark.Hold.NONE));
      }
    }
    return adjustments.get().appliedTo(marks, roster, column).stream()
        .filter(mark -> !mark.isAbsent() || mark.isAdjusted())
        .toList();
  }
}
