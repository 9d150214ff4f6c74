package ministream.grader.teach.roster;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.report.Mark;
import ministream.grader.teach.report.Row;

/** Decides which students of a roster each submission is from, and reports each doubtful match. */
final class Claims {
  private final Roster roster;
  private final List<Row> rows;
  private final Consumer<String> report;

  /**
   * The members of the groups, by the name that Moodle gives a group's folder. Groups that share
   * that name are kept apart by their own names, and by whether they have submitted.
   */
  private final Map<String, Map<String, Set<Integer>>> groups = new HashMap<>();

  private final Map<Integer, List<Row>> claims = new HashMap<>();
  private final Map<Integer, String> doubts = new HashMap<>();
  private final boolean ofGroups;
  private boolean someAreUnplaced;

  Claims(Roster roster, List<Row> rows, Consumer<String> report) {
    this.roster = roster;
    this.rows = rows;
    this.report = report;

    for (int student : roster.students) {
      for (String group : roster.groups(student)) {
        groups
            .computeIfAbsent(Worksheet.asInAFileName(group), first -> new TreeMap<>())
            .computeIfAbsent(group + roster.hasNoSubmission(student), first -> new TreeSet<>())
            .add(student);
      }
    }
    boolean someAreOfGroups = rows.stream().anyMatch(row -> !groupsOf(row).isEmpty());
    ofGroups =
        roster.worksheet.filter(sheet -> sheet.hasGroupColumn() || someAreOfGroups).isPresent();
    Set<Integer> foundById =
        rows.stream()
            .filter(row -> membersOf(row).isEmpty())
            .flatMap(row -> roster.byId(authorOf(row)).stream())
            .collect(Collectors.toSet());
    for (Row row : rows) {
      Optional<Row> later = laterAttemptOfGroup(row);
      if (later.isPresent()) {
        report.accept(
            "Check: %s is not used, as %s is taken for a later attempt of that group"
                .formatted(nameOf(row), nameOf(later.get())));
      } else if (!groupsOf(row).isEmpty()) {
        matchGroup(row);
      } else if (ofGroups && row.student().platform() == Platform.MOODLE) {
        report.accept("No group of the worksheet has this name: " + nameOf(row));
      } else {
        matchStudent(row, foundById);
      }
    }
  }

  /**
   * Two downloads may name one Canvas group with the ids of two members. Only the later upload
   * counts, because Canvas would give both scores to every member.
   */
  private Optional<Row> laterAttemptOfGroup(Row row) {
    if (!isCanvasGroup(row)) {
      return Optional.empty();
    }
    return rows.stream()
        .filter(other -> other.student().name().equals(row.student().name()))
        .filter(other -> other.student().handedInAfter(row.student()) && isCanvasGroup(other))
        .findFirst();
  }

  private boolean isCanvasGroup(Row row) {
    Student author = row.student();
    return author.platform() == Platform.CANVAS
        && roster.byId(author).stream().anyMatch(member -> !roster.agrees(author, member));
  }

  /** Without a platform, the submission's name may be a name, an id or a user name. */
  private static Student authorOf(Row row) {
    return row.student().isKnown() ? row.student() : Student.called(nameOf(row));
  }

  /** The number in the name of a Moodle group's folder is the group's, and no participant's. */
  private Set<Integer> membersOf(Row row) {
    return groupsOf(row).stream()
        .flatMap(Set::stream)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Several groups may have one name as a folder. Then only those that have submitted count. */
  private List<Set<Integer>> groupsOf(Row row) {
    Collection<Set<Integer>> named =
        row.student().platform() == Platform.MOODLE
            ? groups.getOrDefault(Worksheet.asInAFileName(row.student().name()), Map.of()).values()
            : List.of();
    List<Set<Integer>> submitted =
        named.stream().filter(group -> !group.stream().allMatch(roster::hasNoSubmission)).toList();
    return submitted.isEmpty() ? List.copyOf(named) : submitted;
  }

  private void matchGroup(Row row) {
    Set<Integer> members = membersOf(row);
    if (groupsOf(row).size() == 1) {
      members.forEach(member -> claim(member, row));
    } else {
      members.forEach(member -> doubts.put(member, "ambiguous"));
      report.accept(
          "Ambiguous: %s may be of %s, whose groups are named alike"
              .formatted(nameOf(row), describe(members)));
    }
  }

  private void matchStudent(Row row, Set<Integer> foundById) {
    Student student = authorOf(row);
    Set<Integer> byId = roster.byId(student);
    Set<Integer> students = byId.isEmpty() ? roster.byLoginOrName(student) : byId;
    boolean hasAnotherId = byId.isEmpty() && !row.student().id().isEmpty();
    String work = nameOf(row) + ", with " + row.result().scoreText();
    if (students.isEmpty() || (hasAnotherId && foundById.containsAll(students))) {
      String owner = describe(roster.withIdOf(student));
      report.accept(
          "Not in the roster: "
              + work
              + (owner.isEmpty() ? "" : "; its number is that of " + owner));
    } else if (students.size() > 1) {
      students.forEach(one -> doubts.put(one, "ambiguous"));
      report.accept("Ambiguous: " + work + ", may be " + describe(students));
    } else {
      int only = students.iterator().next();
      claim(only, row);
      if (hasAnotherId
          ? !roster.ids(only, student.platform()).isEmpty()
          : !byId.isEmpty() && !roster.agrees(student, only)) {
        report.accept(
            "Check: %s is taken for %s, whose %s differs"
                .formatted(nameOf(row), roster.describe(only), hasAnotherId ? "id" : "name"));
      }
    }
  }

  private void claim(int student, Row row) {
    claims.computeIfAbsent(student, first -> new ArrayList<>()).add(row);
  }

  private String describe(Set<Integer> students) {
    return students.stream().map(roster::describe).collect(Collectors.joining(" or "));
  }

  /**
   * A mark for each student of each row, in the rows' order. A row without a student gets one mark.
   */
  List<Mark> marks() {
    Map<String, List<Mark>> byFolder =
        roster.students.stream()
            .filter(student -> claims.getOrDefault(student, List.of()).size() == 1)
            .map(student -> markOf(student, claims.get(student).get(0)))
            .collect(Collectors.groupingBy(mark -> mark.row().folder()));
    return rows.stream()
        .flatMap(row -> byFolder.getOrDefault(row.folder(), List.of(Mark.of(row))).stream())
        .toList();
  }

  private Mark markOf(int student, Row row) {
    boolean member = !membersOf(row).isEmpty();
    Student who = row.student();
    String name = roster.name(student);
    if (roster.worksheet.isPresent()) {
      who = participant(roster.worksheet.get(), student, member);
    } else if (member) {
      who = new Student(Platform.MOODLE, name, "", "", "", "");
    } else if (!name.isEmpty() && !isCanvasGroup(row)) {
      who = who.named(name);
    }
    String label =
        member ? (name + " " + who.id()).strip() + " in " + row.student().name() : nameOf(row);
    return new Mark(label, row, who, student, member);
  }

  /** Moodle's worksheet has what its download lacks: who is in a group, and who was late. */
  private Student participant(Worksheet sheet, int student, boolean member) {
    String status = sheet.status(student);
    if (status.matches("(Draft|No submission).*")) {
      report.accept("Check: " + roster.describe(student) + " has the status " + status);
    }
    String late =
        status.matches(".*\\blate\\b.*") ? "yes" : status.startsWith("Submitted") ? "no" : "";
    String name = sheet.name(student).isEmpty() ? sheet.identifier(student) : sheet.name(student);
    // Among groups, Moodle would take the number on one student's page for a group's.
    String number = ofGroups && !member ? "" : sheet.participant(student);
    return new Student(Platform.MOODLE, name, number, "", late, "");
  }

  /** Notes the students whose results are in the folder, but are left out of the gradebook. */
  void leaveOut(List<Row> others) {
    Claims theirs = new Claims(roster, others, unsaid -> {});
    Stream.concat(theirs.claims.keySet().stream(), theirs.doubts.keySet().stream())
        .forEach(
            student ->
                doubts.putIfAbsent(
                    student, "the earlier result is left out, so grade the work again"));
    someAreUnplaced =
        theirs.marks().stream()
            .anyMatch(mark -> mark.place() == Mark.NO_PLACE && !mark.student().isKnown());
  }

  /** Why a student has no submission. */
  String whyNone(int student) {
    Optional<Worksheet> sheet = roster.worksheet;
    if (claims.containsKey(student)) {
      return "ambiguous between "
          + claims.get(student).stream().map(Claims::nameOf).collect(Collectors.joining(" and "));
    }
    if (sheet.isPresent() && sheet.get().isReopened(student)) {
      return Mark.Hold.REOPENED.why();
    }
    if (doubts.containsKey(student)) {
      return doubts.get(student);
    }
    if (sheet.isPresent() && !sheet.get().submitted(student).isEmpty()) {
      return roster.hasNoSubmission(student)
          ? "handed in nothing"
          : "Moodle has a submission, but the download has no file of it";
    }
    if (someAreUnplaced) {
      return "has no result, unless it is one of those left out";
    }
    return rows.stream().anyMatch(row -> row.student().platform() == Platform.CANVAS)
        ? "handed in nothing, or is in a group whose upload has a partner's id"
        : "handed in nothing";
  }

  private static String nameOf(Row row) {
    return row.result().submission();
  }
}
