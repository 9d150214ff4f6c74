package ministream.grader.teach.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.check.grading.ExerciseResult;
import ministream.grader.check.grading.Result;
import ministream.grader.check.grading.Scoring;
import ministream.grader.check.grading.Settings;
import ministream.grader.check.grading.Status;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.io.AtomicFile;
import ministream.grader.io.Cleanup;
import ministream.grader.io.SavedText;
import ministream.grader.teach.platform.Student;

/** The folder that {@code --out} names. Every file in it is written whole or not at all. */
public final class ResultsFolder {
  public static final String COMMENTS = "upload-comments.csv";

  private static final String RESULTS = "results.json";
  private static final String JUNIT = "junit.xml";
  private static final String FEEDBACK = "feedback.html";

  private final Path root;
  private final String course;
  private final String options;
  private final Scoring scoring;
  private final JPlagFolder jplag;
  private final Pages pages;
  private final Consumer<String> warnings;
  private final ObjectMapper json =
      new ObjectMapper()
          .enable(SerializationFeature.INDENT_OUTPUT)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  /** A row that an earlier run left, and the fingerprint of that run's options. */
  private record Stored(Row row, String options) {}

  /**
   * Creates the folder if need be.
   *
   * @param timelines draws a counterexample's scenario as SVG
   */
  public ResultsFolder(
      Path root,
      Course course,
      Settings settings,
      Function<String, Optional<String>> timelines,
      Consumer<String> warnings)
      throws IOException {
    this.root = Files.createDirectories(root);
    this.course = course.id();
    this.options =
        settings.fingerprint(course, new Submission("", Collections.emptySortedMap(), List.of()));
    this.scoring = new Scoring(course, settings);
    this.jplag = new JPlagFolder(root.resolve(JPlagFolder.NAME), course, settings.counted());
    this.pages = new Pages(timelines);
    this.warnings = warnings;
  }

  /** Whether a name is taken by something other than a submission's folder. */
  public static boolean isOwnName(String name) {
    return name.matches(
        "(?i)(gradebook|upload)(-earlier-\\d+|-comments)?\\.csv|index\\.html|feedback\\.zip|"
            + JPlagFolder.NAME);
  }

  public JPlagFolder jplag() {
    return jplag;
  }

  /**
   * Writes a submission's reports. The JSON goes last, so if it exists, the other reports do too.
   */
  public void write(Row row) throws IOException {
    Path own = root.resolve(row.folder());
    ObjectNode stored = json.valueToTree(row.result());
    stored.put("options", options).putPOJO("findings", row.findings());
    if (!row.student().equals(Student.UNKNOWN)) {
      stored.putPOJO("student", row.student());
    }
    String feedback = pages.feedback(Mark.of(row));
    Cleanup.whole(
        () -> {
          Files.deleteIfExists(own.resolve(RESULTS));
          AtomicFile.write(own.resolve(FEEDBACK), feedback);
          AtomicFile.write(own.resolve(JUNIT), JUnitXml.of(row.result()));
          AtomicFile.write(own.resolve(RESULTS), out -> out.write(json.writeValueAsBytes(stored)));
        });
  }

  /** An earlier run's row, if all its reports are there and can be read. */
  public Optional<Row> read(String folder) {
    Path own = root.resolve(folder);
    return stored(folder)
        .map(Stored::row)
        .filter(row -> Files.exists(own.resolve(FEEDBACK)) && Files.exists(own.resolve(JUNIT)));
  }

  private Optional<Stored> stored(String folder) {
    try {
      // Up to the third release a failure named the seed, which students must not see.
      String text = SavedText.decode(Files.readAllBytes(root.resolve(folder).resolve(RESULTS)));
      JsonNode tree = json.readTree(text.replaceAll(", seed (?!4711\\))-?\\d+\\)", ")"));
      if (tree.path("format").asInt() != Result.FORMAT || !tree.path("stages").isArray()) {
        return Optional.empty();
      }
      Findings findings = findingsIn((ObjectNode) tree);
      Result result = json.treeToValue(tree, Result.class);
      Student student =
          tree.hasNonNull("student")
              ? json.treeToValue(tree.get("student"), Student.class)
              : Student.UNKNOWN;
      Row row = new Row(folder, student, result, findings, !course.equals(result.course()));
      return Optional.of(new Stored(row, tree.path("options").asText()));
    } catch (IOException absentOrDamaged) {
      return Optional.empty();
    }
  }

  private Findings findingsIn(ObjectNode tree) throws IOException {
    if (tree.hasNonNull("findings")) {
      return json.readerFor(Findings.class)
          .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .readValue(tree.get("findings"));
    }
    List<String> notes = new ArrayList<>();
    tree.path("notes").forEach(note -> notes.add(note.asText()));
    Findings findings = Findings.takenFrom(notes);
    notes.forEach(tree.putArray("notes")::add);
    return findings;
  }

  /** A row that stands for work which is not graded yet, or which is not there. */
  public Row ungraded(String name, String folder, Student student, String why) throws IOException {
    return new Row(folder, student, scoring.ungraded(name, Status.UNREADABLE, why), false);
  }

  /** Whether a student's result is of a later attempt than this one. It warns if so. */
  public boolean keepsLater(String folder, Student student) {
    Optional<Stored> later =
        stored(folder).filter(old -> old.row().student().handedInAfter(student));
    if (later.isPresent()) {
      String advice =
          later.get().options().equals(options)
              ? ""
              : ". To grade that one again, give its download too";
      warnings.accept("Not graded, as the results have a later attempt: " + folder + advice);
    }
    return later.isPresent();
  }

  /** The rows of earlier runs, whatever their options were. */
  public List<Row> storedRows() throws IOException {
    return folders().stream().flatMap(folder -> stored(folder).stream()).map(Stored::row).toList();
  }

  /** Where no run has left a record, the scores are those of the results that are there. */
  public LastRun lastRun() throws IOException {
    LastRun last =
        Files.exists(root.resolve(LastRun.FILE))
            ? LastRun.read(root.resolve(LastRun.FILE), json)
            : LastRun.of("", "", "", storedRows().stream().map(Mark::of).toList(), null);
    return last.withUploads(Files.exists(root.resolve("upload.csv")));
  }

  public void write(LastRun run) throws IOException {
    AtomicFile.write(root.resolve(LastRun.FILE), json.writeValueAsString(run));
  }

  private List<String> folders() throws IOException {
    try (Stream<Path> children = Files.list(root)) {
      return children
          .filter(child -> Files.exists(child.resolve(RESULTS)))
          .map(child -> child.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  /** This run's rows, and the rows of earlier runs that were graded in the same way. */
  public List<Row> withEarlier(List<Row> graded) throws IOException {
    Result now = scoring.ungraded("", Status.UNREADABLE, "");
    Set<String> regraded =
        graded.stream()
            .flatMap(row -> Stream.of(row.folder(), row.result().submission()))
            .map(ResultsFolder::key)
            .collect(Collectors.toSet());
    List<Row> rows = new ArrayList<>(graded);
    List<String> leftOut = new ArrayList<>();
    for (String folder : folders()) {
      if (regraded.contains(key(folder))) {
        continue;
      }
      Optional<Stored> earlier = stored(folder);
      if (earlier.filter(stored -> isComparable(stored, now)).isEmpty()) {
        leftOut.add(folder);
      } else if (!regraded.contains(key(earlier.get().row().result().submission()))) {
        rows.add(earlier.get().row());
      }
    }
    if (rows.size() > graded.size()) {
      rows.sort(Row.byName());
      warnings.accept(
          "Kept " + (rows.size() - graded.size()) + " from earlier runs in the gradebook.");
    }
    List<Student> students = rows.stream().map(Row::student).toList();
    rows.removeIf(row -> students.stream().anyMatch(row.student()::isReplacedBy));
    warn(
        "Graded by another version of de, and perhaps with other options",
        rows.stream().filter(Row::outdated).map(Row::folder).toList());
    warn("Graded with other options, or damaged, so not in the gradebook", leftOut);
    return rows;
  }

  /** The results that are there but not among these rows. A damaged one has only its name. */
  public List<Row> besides(List<Row> rows) throws IOException {
    Set<String> used = rows.stream().map(row -> key(row.folder())).collect(Collectors.toSet());
    List<Row> others = new ArrayList<>();
    for (String folder : folders().stream().filter(one -> !used.contains(key(one))).toList()) {
      others.add(
          stored(folder).map(Stored::row).orElse(ungraded(folder, folder, Student.UNKNOWN, "")));
    }
    return others;
  }

  /** A file system may ignore case, and store an accent apart from its letter. */
  public static String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  /** Another version of de has other fingerprints, so its result is compared by seed and points. */
  private boolean isComparable(Stored earlier, Result now) {
    Result then = earlier.row().result();
    return earlier.row().outdated()
        ? then.seed() == now.seed() && pointsOf(then).equals(pointsOf(now))
        : earlier.options().equals(options);
  }

  private static Map<String, Integer> pointsOf(Result result) {
    return Gradebook.columnsOf(result, ExerciseResult::points);
  }

  private void warn(String what, List<String> folders) {
    if (!folders.isEmpty()) {
      warnings.accept(
          "%s: %s. Grade them again, or delete their folders in %s."
              .formatted(what, String.join(", ", folders), root));
    }
  }

  /** Writes {@code feedback.zip}, and the pages again with the students' names and adjustments. */
  public void writePages(List<Mark> marks, boolean hasRoster) throws IOException {
    Map<String, List<Mark>> byFolder =
        marks.stream()
            .filter(mark -> !mark.isAbsent())
            .collect(
                Collectors.groupingBy(
                    mark -> mark.row().folder(), TreeMap::new, Collectors.toList()));
    FeedbackZip zip = new FeedbackZip(hasRoster);
    for (List<Mark> own : byFolder.values()) {
      for (Mark member : own.stream().filter(Mark::member).toList()) {
        writePage(member);
      }
      Mark mark = own.get(0).member() ? Mark.sharedBy(own) : own.get(0);
      zip.add(mark, writePage(mark));
    }
    zip.write(root.resolve("feedback.zip"), warnings);
  }

  private String writePage(Mark mark) throws IOException {
    String page = pages.feedback(mark);
    AtomicFile.write(root.resolve(mark.page()), page);
    return page;
  }

  /** Writes the gradebook and the index. */
  public void writeSummary(List<Mark> marks) throws IOException {
    List<Row> rows = marks.stream().filter(mark -> !mark.isAbsent()).map(Mark::row).toList();
    new Spreadsheets(root, warnings).write("gradebook", Gradebook.of(marks).getBytes(UTF_8), rows);
    AtomicFile.write(root.resolve("index.html"), pages.index(marks));
  }

  /** Writes the platform's gradebook, and the comments if Moodle needs them in a file apart. */
  public void writeUpload(byte[] marks, Optional<byte[]> comments, List<Row> rows)
      throws IOException {
    new Spreadsheets(root, warnings).write("upload", marks, rows);
    Files.deleteIfExists(root.resolve(COMMENTS));
    if (comments.isPresent()) {
      AtomicFile.write(root.resolve(COMMENTS), out -> out.write(comments.get()));
    }
  }

  public Path root() {
    return root;
  }
}
