package ministream.grader.teach.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import ministream.grader.io.ZipWriter;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;

/** The students' pages in one zip, under the names by which Moodle and Canvas hand them out. */
final class FeedbackZip {
  private static final String MOODLE_PLUGIN = "_assignsubmission_file";

  private final boolean hasRoster;
  private final Map<String, byte[]> entries = new TreeMap<>();
  private final List<String> leftOut = new ArrayList<>();

  FeedbackZip(boolean hasRoster) {
    this.hasRoster = hasRoster;
  }

  void add(Mark mark, String page) {
    entryFor(mark)
        .filter(any -> !mark.points().isEmpty())
        .ifPresentOrElse(
            entry -> entries.put(entry, page.getBytes(UTF_8)), () -> leftOut.add(mark.name()));
  }

  void write(Path zip, Consumer<String> warnings) throws IOException {
    ZipWriter.write(zip, "", entries, any -> false);
    if (!leftOut.isEmpty()) {
      warnings.accept(
          "Not in feedback.zip, as the score or the platform's number is unknown: "
              + String.join(", ", leftOut));
    }
    if (!hasRoster && entries.keySet().stream().anyMatch(name -> name.contains(MOODLE_PLUGIN))) {
      warnings.accept("If these are groups, feedback.zip needs Moodle's worksheet as --roster.");
    }
  }

  /** Empty if the page might reach another student, or none. Moodle goes by the number alone. */
  private Optional<String> entryFor(Mark mark) {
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
