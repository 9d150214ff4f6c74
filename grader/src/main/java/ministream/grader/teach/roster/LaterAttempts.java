package ministream.grader.teach.roster;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import ministream.grader.teach.report.Mark;
import ministream.grader.teach.report.Mark.Hold;

/**
 * Finds the marks that are for an earlier attempt than the one which Moodle would give them to. Its
 * download does not number the attempts, so the worksheet's date of each submission is noted.
 */
final class LaterAttempts {
  private final Map<String, String> dates;

  /** Begins with the dates that earlier runs noted, by the marks' names. */
  LaterAttempts(Map<String, String> dates) {
    this.dates = new TreeMap<>(dates);
  }

  /**
   * The marks, with those held back.
   *
   * @param given the folders of the work that this run was given
   * @param downloaded whether that work was downloaded after the files of the last run
   */
  List<Mark> heldIn(List<Mark> marks, Worksheet sheet, Set<String> given, boolean downloaded) {
    // In another language or time zone all the dates differ, though nothing has changed.
    boolean comparable =
        marks.stream()
            .filter(mark -> mark.place() != Mark.NO_PLACE && !sheet.hasNoSubmission(mark.place()))
            .anyMatch(mark -> sheet.submitted(mark.place()).equals(dates.get(mark.name())));
    return marks.stream()
        .map(
            mark ->
                mark.place() == Mark.NO_PLACE
                    ? mark
                    : mark.held(
                        holdOn(
                            mark,
                            sheet,
                            given.contains(mark.row().folder()) && (downloaded || !comparable))))
        .toList();
  }

  private Hold holdOn(Mark mark, Worksheet sheet, boolean current) {
    String date = sheet.submitted(mark.place());
    if (sheet.isReopened(mark.place())) {
      dates.putIfAbsent(mark.name(), date);
      return Hold.REOPENED;
    }
    if (!current && !date.equals(dates.getOrDefault(mark.name(), date))) {
      return Hold.RESUBMITTED;
    }
    dates.put(mark.name(), date);
    return Hold.NONE;
  }

  Map<String, String> dates() {
    return dates;
  }
}
