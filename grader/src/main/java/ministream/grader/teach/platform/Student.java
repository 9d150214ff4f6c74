package ministream.grader.teach.platform;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Who handed something in, as far as the platform says. What it does not say is empty.
 *
 * @param login a user name or an e-mail address
 * @param late {@code yes} or {@code no}
 * @param attempt a time, or a number that grows with each upload
 * @param upload on Canvas, the number and the name of the file that feedback answers
 */
public record Student(
    Platform platform,
    String name,
    String id,
    String login,
    String late,
    String attempt,
    String upload) {
  public static final Student UNKNOWN = new Student(Platform.NONE, "", "", "", "", "");

  public Student {
    // A file may lack these.
    attempt = Objects.requireNonNullElse(attempt, "");
    upload = Objects.requireNonNullElse(upload, "");
  }

  public Student(
      Platform platform, String name, String id, String login, String late, String attempt) {
    this(platform, name, id, login, late, attempt, "");
  }

  /** The author of a submission whose name may be a name, an id or a user name. */
  public static Student called(String name) {
    return new Student(Platform.NONE, name, name, name, "", "");
  }

  Student at(String otherAttempt, String otherUpload) {
    return new Student(platform, name, id, login, late, otherAttempt, otherUpload);
  }

  public Student named(String other) {
    return new Student(platform, other, id, login, late, attempt, upload);
  }

  /** Whether a platform has named the student. */
  @JsonIgnore
  public boolean isKnown() {
    return platform != Platform.NONE;
  }

  /**
   * Whether both are one Moodle student. With blind marking a name is one word until it is
   * revealed. The order of a name's words depends on the teacher's language.
   */
  public boolean isRenamed(Student other) {
    return platform == Platform.MOODLE
        && other.platform == platform
        && !id.isEmpty()
        && id.equals(other.id)
        && (words().size() == 1 || other.words().size() == 1 || words().equals(other.words()));
  }

  private List<String> words() {
    return Stream.of(name.split(" ")).sorted().toList();
  }

  /** Whether the other is a later attempt with the same Canvas id, whatever its name is. */
  public boolean isReplacedBy(Student other) {
    return platform == Platform.CANVAS && id.equals(other.id) && other.handedInAfter(this);
  }

  /** False if the file names do not say which attempt is later. */
  public boolean handedInAfter(Student other) {
    return platform == other.platform && Attempts.isLater(attempt, other.attempt);
  }
}
