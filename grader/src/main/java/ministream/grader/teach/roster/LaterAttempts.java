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
 *
 * @param dates by the marks' names; at first those that earlier runs noted
 */
record LaterAttempts(Map<String, String> dates) {
  LaterAttempts {
    dates = new TreeMap<>(dates);
  }

  /**
   * The same marks, of which those for an earlier attempt are held back.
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
    Set<String> current = downloaded || !comparable ? given : Set.of();
    return marks.stream().map(mark -> mark.held(holdOn(mark, sheet, current))).toList();
  }

  private Hold holdOn(Mark mark, Worksheet sheet, Set<String> current) {
    if (mark.place() == Mark.NO_PLACE) {
      return Hold.NONE;
    }
    String date = sheet.submitted(mark.place());
    if (sheet.isReopened(mark.place())) {
      dates.putIfAbsent(mark.name(), date);
      return Hold.REOPENED;
    }
    if (!current.contains(mark.row().folder())
        && !date.equals(dates.getOrDefault(mark.name(), date))) {
      return Hold.RESUBMITTED;
    }
    dates.put(mark.name(), date);
    return Hold.NONE;
  }
}
