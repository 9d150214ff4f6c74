package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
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
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import ministream.grader.io.BadInput;
import ministream.grader.io.SavedText;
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

  private static final int MOST_MEGABYTES = 32;

  private final ResultsFolder folder;
  private final Options options;
  private final Consumer<String> report;
  private final LastRun last;
  private final Optional<Roster> roster;
  private final Optional<AdjustmentFile> adjustments;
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
    this.roster = read("--roster", options.roster(), last.roster(), Roster::new);
    this.adjustments = read("--adjust", options.adjust(), last.adjustments(), AdjustmentFile::new);
    if (adjustments.isPresent() && options.adjust().isEmpty()) {
      report.accept("The last --adjust still applies. Give --adjust again to change it.");
    }
  }

  /**
   * Reads the file that an option names, or else the text that the last run kept for that option.
   */
  private <T> Optional<T> read(
      String option, Optional<Path> file, String kept, BiFunction<String, byte[], T> reader)
      throws IOException {
    if (file.isPresent()) {
      return Optional.of(reader.apply(file.get().toString(), bytesOf(file.get())));
    }
    return kept.isEmpty()
        ? Optional.empty()
        : Optional.of(reader.apply("the last " + option, kept.getBytes(UTF_8)));
  }

  private byte[] bytesOf(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder, where a CSV file is needed");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw new BadInput(file + " is larger than the limit of " + MOST_MEGABYTES + " MB");
      }
      SavedText.doubtAbout(file.toString(), SavedText.charsetOf(bytes)).ifPresent(report);
      return bytes;
    }
  }

  /** Whether the roster has just one such student. */
  public boolean lists(Student student) {
    return roster.isPresent() && roster.get().lists(student);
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
    if (file.worksheet.isEmpty()
        && !last.column().isEmpty()
        && !last.column().equals(found.heading)) {
      uploads = Uploads.NONE; // The earlier uploads went into another column.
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
                .flatMap(file -> file.worksheet)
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
            roster.map(file -> file.csv.text).orElse(""),
            column.map(found -> found.heading).orElse(last.column()),
            adjusted ? adjustments.get().csv().text : "",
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
    // If an earlier run saw this worksheet, a copy of it keeps the time that was noted then.
    boolean seen = uploads.saved() > 0 && file.csv.text.equals(last.roster());
    long saved = Math.min(modified, seen ? uploads.saved() : System.currentTimeMillis());
    uploads =
        new Uploads(
            saved,
            downloaded,
            options.outOf().orElse(uploads.outOf()),
            upload.written(),
            attempts.dates());
    if (file.worksheet.isEmpty()) {
      folder.writeUpload(upload.file(), Optional.empty(), rows);
      return List.of();
    }
    var moodle =
        new MoodleUpload(
            column.get(), file.worksheet.get(), upload.changes(), Instant.ofEpochMilli(saved));
    folder.writeUpload(moodle.marks(), moodle.comments(), rows);
    return moodle.steps(folder.root());
  }

  /**
   * Lists the changed scores. A member without an old score is compared with the group's old score.
   */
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
    for (int place : roster.map(file -> file.students).orElse(List.of())) {
      if (!placed.contains(place)) {
        Student student = Student.UNKNOWN.named(roster.get().name(place));
        Row none =
            folder.ungraded(roster.get().describe(place), "", student, claims.get().whyNone(place));
        marks.add(new Mark(none.result().submission(), none, student, place, false));
      }
    }
    return adjustments.get().appliedTo(marks, roster, column).stream()
        .filter(mark -> !mark.isAbsent() || mark.isAdjusted())
        .toList();
  }
}
