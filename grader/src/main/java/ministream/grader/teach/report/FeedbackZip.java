package ministream.grader.teach.report;

import java.util.Optional;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;

/** The names in {@code feedback.zip}, by which Moodle and Canvas give each page to its student. */
final class FeedbackZip {
  static final String NAME = "feedback.zip";

  private static final String MOODLE_PLUGIN = "_assignsubmission_file";

  private FeedbackZip() {}

  /** Empty if the page might reach another student, or none. Moodle goes by the number alone. */
  static Optional<String> entryFor(Mark mark, boolean hasRoster) {
    Student student = mark.student();
    String name = student.name().replaceAll("[_/\\\\\\p{Cc}]|^\\.", " ").strip();
    if (student.platform() == Platform.MOODLE) {
      String end = mark.result().submission().endsWith(MOODLE_PLUGIN + "_") ? "_" : "";
      return Optional.of(name + "_" + student.id() + MOODLE_PLUGIN + end + "/feedback.html")
          .filter(any -> !student.id().isEmpty() && (!hasRoster || mark.place() != Mark.NO_PLACE));
    }
    if (student.platform() == Platform.CANVAS) {
      String start = name.isEmpty() ? "" : name + "_";
      return Optional.of(start + student.id() + "_" + student.attempt() + "_feedback.html")
          .filter(any -> !student.attempt().isEmpty());
    }
    return Optional.of(mark.page());
  }
}
