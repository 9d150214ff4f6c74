package ministream.grader.teach.roster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.report.LastRun;
import ministream.grader.teach.report.Mark;
import ministream.grader.teach.report.ResultsFolder;
import ministream.grader.teach.report.Row;

/**
 * Turns a folder's rows into each student's mark. A run without a roster or adjustments uses those
 * of the run before it, so that no mark changes for want of an option.
 */
public final class Markbook {
  private final ResultsFolder folder;
  private final Consumer<String> report;
  private final LastRun last;
  private final boolean uploads;
  private final Optional<Claims> nobodys;
  private Optional<Roster> roster = Optional.empty();
  private Optional<AdjustmentFile> adjustments = Optional.empty();

  /** Reads the files, and refuses one that is not of its kind. */
  public Markbook(
      ResultsFolder folder,
      Optional<Path> rosterFile,
      Optional<String> column,
      Optional<Path> adjustFile,
      Consumer<String> report)
      throws IOException {
    this.folder = folder;
    this.report = report;
    this.last = folder.lastRun();
    this.uploads = rosterFile.isPresent();
    if (uploads) {
      Path file = rosterFile.get();
      roster = Optional.of(new Roster(file.toString(), CsvFile.bytesOf(file), column));
    } else if (!last.roster().isEmpty()) {
      byte[] bytes = last.roster().getBytes(UTF_8);
      roster = Optional.of(new Roster("the last --roster", bytes, Optional.of(last.column())));
    }
    this.nobodys = roster.map(file -> new Claims(file, List.of(), report));
    if (adjustFile.isPresent()) {
      Path file = adjustFile.get();
      adjustments = Optional.of(new AdjustmentFile(file.toString(), CsvFile.bytesOf(file)));
    } else if (!last.adjustments().isEmpty()) {
      report.accept("The last --adjust still applies. Give --adjust again to change it.");
      adjustments =
          Optional.of(new AdjustmentFile("the last --adjust", last.adjustments().getBytes(UTF_8)));
    }
  }

  /** Whether the roster has just one such student. */
  public boolean lists(Student student) {
    return nobodys.filter(claims -> claims.lists(student)).isPresent();
  }

  /** Refuses an adjustment that does not fit these rows, which need not be graded yet. */
  public void check(List<Row> rows) throws IOException {
    marksOf(rows, roster.map(file -> new Claims(file, rows, unsaid -> {})));
    if (!last.scores().isEmpty()) {
      folder.write(last); // An interrupted run must not lose the old scores.
    }
  }

  /** Writes all that is about the whole class, and lists the scores that have changed. */
  public void write(List<Row> rows) throws IOException {
    Consumer<String> doubts = uploads ? report : unsaid -> {};
    Optional<Claims> claims = roster.map(file -> new Claims(file, rows, doubts));
    List<Mark> marks = marksOf(rows, claims);
    listChanges(marks);
    boolean adjusted = marks.stream().anyMatch(Mark::isAdjusted);
    if (adjusted) {
      report.accept("The scores above are as earned. The reports have the adjustments too.");
    }
    folder.writePages(marks, adjusted || !last.adjustments().isEmpty(), roster.isPresent());
    folder.writeSummary(
        marks,
        claims.filter(any -> uploads).map(own -> new Upload(roster.get(), own, report).of(marks)));
    folder.write(
        LastRun.of(
            roster.map(file -> file.csv().text()).orElse(""),
            roster.map(Roster::heading).orElse(""),
            adjusted ? adjustments.get().csv().text() : "",
            marks));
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

  /** A student of the roster who has no submission gets a mark only by an adjustment. */
  private List<Mark> marksOf(List<Row> rows, Optional<Claims> claims) throws IOException {
    List<Mark> marks =
        new ArrayList<>(claims.map(Claims::marks).orElse(rows.stream().map(Mark::of).toList()));
    if (adjustments.isEmpty()) {
      return marks;
    }
    Set<Integer> placed = marks.stream().map(Mark::place).collect(Collectors.toSet());
    for (int place : roster.map(Roster::students).orElse(List.of())) {
      if (!placed.contains(place)) {
        Student student = new Student(Platform.NONE, roster.get().name(place), "", "", "", "");
        Row none =
            folder.ungraded(roster.get().describe(place), "", student, claims.get().whyNone(place));
        marks.add(new Mark(none.result().submission(), none, student, place, false, List.of()));
      }
    }
    return adjustments.get().appliedTo(marks, roster).stream()
        .filter(mark -> !mark.isAbsent() || mark.isAdjusted())
        .toList();
  }
}
