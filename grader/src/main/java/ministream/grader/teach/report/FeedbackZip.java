package ministream.grader.teach.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import ministream.grader.io.ZipWriter;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;

/** The students' pages in one zip, under the names by which Moodle and Canvas hand them out. */
final class FeedbackZip {
  private static final String PAGE = "feedback.html";
  private static final String MOODLE_PLUGIN = "_assignsubmission_file";
  private static final String UNKNOWN =
      "Not in feedback.zip, as the score or the student is unknown";

  private final boolean hasRoster;
  private final Map<String, byte[]> entries = new TreeMap<>();
  private final Map<String, List<String>> remarks = new LinkedHashMap<>();

  FeedbackZip(boolean hasRoster) {
    this.hasRoster = hasRoster;
  }

  /** Adds a submission's one page, which all the members of a group get. */
  void add(Mark mark, String page) throws IOException {
    if (mark.isHeld()) {
      remark("Not in feedback.zip, as Moodle has a later attempt", mark);
    } else if (mark.points().isEmpty()) {
      remark(UNKNOWN, mark);
    } else if (mark.student().platform() == Platform.MOODLE) {
      addForMoodle(mark, page.getBytes(UTF_8));
    } else if (mark.student().platform() == Platform.CANVAS) {
      addForCanvas(mark, page.getBytes(UTF_8));
    } else {
      entries.put(mark.page(), page.getBytes(UTF_8));
    }
  }

  /** Moodle reads only the number in the name. In a group assignment that is a group's number. */
  private void addForMoodle(Mark mark, byte[] page) {
    String number = mark.student().id();
    Student named =
        mark.row().student().id().equals(number) ? mark.row().student() : mark.student();
    String end = mark.result().submission().endsWith(MOODLE_PLUGIN + "_") ? "_/" : "/";
    if (hasRoster && mark.place() == Mark.NO_PLACE) {
      remark(UNKNOWN, mark);
    } else if (number.isEmpty()) {
      remark(
          "Moodle cannot give a page in feedback.zip to its default group, or to one member of a"
              + " group. Pass on feedback.html yourself from",
          mark);
    } else {
      entries.put(plainName(named) + "_" + number + MOODLE_PLUGIN + end + PAGE, page);
    }
  }

  /**
   * Canvas reads the name's first two numbers as the user and the upload. The student gets the file
   * under that upload's name. If a result does not name the upload, it is taken for a zip.
   */
  private void addForCanvas(Mark mark, byte[] page) throws IOException {
    Student student = mark.row().student();
    String[] upload =
        (student.upload().isEmpty() ? student.attempt() + "_.zip" : student.upload()).split("_", 2);
    String start =
        (plainName(student) + "_").replaceFirst("^\\d*_", "") + student.id() + "_" + upload[0];
    if (upload[0].isEmpty()) {
      remark(UNKNOWN, mark);
    } else if (upload[1].matches("(?is).*\\.zip")) {
      entries.put(start + "_feedback.zip", zipOf(page));
    } else {
      entries.put(start + "_" + PAGE, page);
      remark(
          "Canvas names a page as the upload, so these must rename theirs to end in .html", mark);
    }
  }

  private static byte[] zipOf(byte[] page) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
    try (ZipWriter zip = new ZipWriter(bytes, Deflater.DEFAULT_COMPRESSION, now)) {
      zip.add(PAGE, page, false);
    }
    return bytes.toByteArray();
  }

  private static String plainName(Student student) {
    return student.name().replaceAll("[_/\\\\\\p{Cc}]|^\\.", " ").strip();
  }

  private void remark(String what, Mark mark) {
    remarks.computeIfAbsent(what, first -> new ArrayList<>()).add(mark.row().folder());
  }

  void write(Path zip, Consumer<String> warnings) throws IOException {
    ZipWriter.write(zip, "", entries, any -> false);
    remarks.forEach((what, whose) -> warnings.accept(what + ": " + String.join(", ", whose)));
  }
}
