package ministream.grader.teach.platform;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How each learning platform names things. docs/platforms.md has examples.
 *
 * <p>The pattern for an entry of a download has the group {@code id}, and may have these:
 *
 * <ul>
 *   <li>{@code name}: the student's; {@code late}: there if the work was late;
 *   <li>{@code row}: what the student's reports must be called;
 *   <li>{@code time}: when the attempt was made; {@code upload}: a number that grows with each
 *       file;
 *   <li>{@code file}: the name that the student gave; {@code text}: there if it is no uploaded
 *       file.
 * </ul>
 */
public enum Platform {
  CANVAS(
      "(?:(?<name>.*?)_)??(?:(?<late>LATE|late)_)?(?<id>[1-9]\\d*|anon_\\p{Alnum}+)_"
          + "(?:(?<upload>[1-9]\\d*)_(?<file>.+)|(?<text>text|link)\\.html)",
      "id",
      "(?<title>.*) \\(\\d+\\)"),
  /** The default group has no id. */
  MOODLE(
      "(?<row>(?<name>.+?)(?:_(?<id>\\d+))?_assignsubmission_(?:file|(?<text>[a-z]+))(?:_$)?)"
          + "(?:_(?<file>.+))?",
      "identifier",
      "[^:]+: (?<title>.*) \\(Real\\)|Grade"),
  /** The id begins with the assignment's title, until {@link Receipts} takes that off. */
  BLACKBOARD(
      "(?<id>.+?_.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|(?<text>\\.txt)|.*)",
      "username", "(?<title>.*?)( \\[.*\\])? ?\\|\\d+"),
  /** No heading of its gradebook has the id. */
  BRIGHTSPACE(
      "(?<id>\\d+)-\\d+ - (?<name>.+?) - (?<time>[^-]*\\b20\\d\\d\\b.*?)(?: - (?<file>.+))?",
      "(?!)",
      "(?<title>.*) Points Grade( <.*>)?"),
  /** The id is the submission's, until {@link Submitters} gives the students'. */
  GRADESCOPE("submission_(?<id>\\d+)", Platform.SCHOOL_IDS, ""),
  /** Anything else, where a submission's name may be an id. */
  NONE("", "id|identifier|" + Platform.SCHOOL_IDS, "score|points|marks?");

  private static final String SCHOOL_IDS =
      "sid|sisuserid|studentid|studentnumber|idnumber|orgdefinedid";

  private final Pattern entry;
  private final String idHeading;
  private final Pattern scoreHeading;

  /**
   * One platform's patterns.
   *
   * @param idHeading of the gradebook's columns with that id, in small letters and nothing else
   * @param scoreHeading of its columns that take a score; the group is the assignment's title
   */
  Platform(String entry, String idHeading, String scoreHeading) {

    this.entry = Pattern.compile(entry, Pattern.DOTALL);
    this.idHeading = idHeading;
    this.scoreHeading = Pattern.compile(scoreHeading, Pattern.DOTALL | Pattern.CASE_INSENSITIVE);
  }

  /** What a name says. A part is empty if the name or the platform lacks it. */
  static String part(Matcher found, String group) {
    return has(found.pattern(), group) && found.group(group) != null ? found.group(group) : "";
  }

  Optional<Matcher> read(String name) {
    return Optional.of(entry.matcher(name)).filter(Matcher::matches);
  }

  boolean tellsLateness() {
    return has(entry, "late");
  }

  /** A pattern for the headings of the gradebook's columns with the id, in small letters. */
  public String idHeading() {
    return idHeading;
  }

  /** The assignment that a gradebook's heading names, if its column takes a score. */
  public Optional<String> assignmentIn(String heading) {
    return Optional.of(scoreHeading.matcher(heading))
        .filter(found -> !heading.isEmpty() && found.matches())
        .map(found -> part(found, "title"));
  }

  private static boolean has(Pattern pattern, String group) {
    return pattern.pattern().contains("(?<" + group + ">");
  }
}
