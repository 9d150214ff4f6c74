package ministream.grader.teach.roster;

import java.text.Normalizer;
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

/** Which students of a roster each submission is from. What is in any doubt is reported. */
final class Claims {
  private final Roster roster;
  private final List<Row> rows;
  private final Consumer<String> report;
  private final Matching matching;

  /** The members of each group, by its name in a file name and then by what else tells it apart. */
  private final Map<String, Map<String, Set<Integer>>> groups = new HashMap<>();

  private final Map<Integer, List<Row>> claims = new HashMap<>();
  private final Map<Integer, String> doubts = new HashMap<>();
  private final boolean ofGroups;
  private boolean someAreUnplaced;

  Claims(Roster roster, List<Row> rows, Consumer<String> report) {
    this.roster = roster;
    this.rows = rows;
    this.report = report;
    this.matching = roster.matching();
    for (int student : roster.students()) {
      for (String group : roster.groups(student)) {
        groups
            .computeIfAbsent(asInAFileName(group), first -> new TreeMap<>())
            .computeIfAbsent(group + hasNoSubmission(student), first -> new TreeSet<>())
            .add(student);
      }
    }
    ofGroups =
        roster
            .worksheet()
            .filter(
                sheet ->
                    sheet.hasGroupColumn()
                        || rows.stream().anyMatch(row -> !membersOf(row).isEmpty()))
            .isPresent();
    Set<Integer> foundById =
        rows.stream()
            .filter(row -> membersOf(row).isEmpty())
            .flatMap(row -> byId(row).stream())
            .collect(Collectors.toSet());
    for (Row row : rows) {
      laterAttemptOfGroup(row)
          .ifPresentOrElse(
              later ->
                  report.accept(
                      "Check: %s is not used, as %s is taken for a later attempt of that group"
                          .formatted(nameOf(row), nameOf(later))),
              () -> match(row, foundById));
    }
  }

  /**
   * Two downloads may give one Canvas group the ids of two members. Both scores would go to all.
   */
  private Optional<Row> laterAttemptOfGroup(Row row) {
    Student group = row.student();
    return rows.stream()
        .filter(
            other ->
                group.platform() == Platform.CANVAS && other.student().name().equals(group.name()))
        .filter(
            other ->
                other.student().handedInAfter(group)
                    && isNamedForAGroup(row)
                    && isNamedForAGroup(other))
        .findFirst();
  }

  private boolean isNamedForAGroup(Row row) {
    return byId(row).stream().anyMatch(member -> !agrees(row.student(), member));
  }

  /** Moodle takes these characters out of a folder's name, after it has escaped the ampersand. */
  private static String asInAFileName(String group) {
    return Normalizer.normalize(group, Normalizer.Form.NFC)
        .replaceAll("amp;|[&<>\"`|':\\\\/*?]", "")
        .replaceAll("[_\\s]+", " ")
        .strip();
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
            ? groups.getOrDefault(asInAFileName(row.student().name()), Map.of()).values()
            : List.of();
    List<Set<Integer>> submitted =
        named.stream().filter(group -> !group.stream().allMatch(this::hasNoSubmission)).toList();
    return submitted.isEmpty() ? List.copyOf(named) : submitted;
  }

  private boolean hasNoSubmission(int student) {
    return roster.worksheet().filter(sheet -> sheet.hasNoSubmission(student)).isPresent();
  }

  /** Whether the roster has just one such student. */
  boolean lists(Student student) {
    Set<Integer> byId = matching.withId(student.platform(), student.id());
    byId.removeIf(other -> !agrees(student, other));
    return (student.isKnown() ? byId : orByName(byId, student)).size() == 1;
  }

  private Set<Integer> orByName(Set<Integer> byId, Student student) {
    return Matching.firstOf(
        Stream.of(byId, matching.withLogin(student.login()), matching.named(student.name())));
  }

  private static Student studentOf(Row row) {
    return row.student().isKnown() ? row.student() : Student.called(nameOf(row));
  }

  private Set<Integer> byId(Row row) {
    Student student = studentOf(row);
    Set<Integer> found = matching.withId(student.platform(), student.id());
    found.removeIf(other -> isSomeoneElse(student, other));
    return found;
  }

  /** Canvas names a group's upload for the group, with a member's id. */
  private boolean isSomeoneElse(Student student, int withTheId) {
    return !agrees(student, withTheId)
        && (!matching.named(student.name()).isEmpty()
            || hasNoSubmission(withTheId)
            || (student.platform() != Platform.CANVAS
                && Matching.plainlyDiffer(student.name(), roster.name(withTheId))));
  }

  /** With blind marking, Moodle has the first word of the identifier in place of a name. */
  private boolean agrees(Student student, int withTheId) {
    return student.id().equals(student.login())
        || student.name().isEmpty()
        || roster.name(withTheId).isEmpty()
        || matching.withLogin(student.login()).contains(withTheId)
        || matching.namedInAnySpelling(student.name()).contains(withTheId)
        || asInAFileName(roster.csv().cell(withTheId, 0).replace(student.id(), ""))
            .equals(student.name());
  }

  private void match(Row row, Set<Integer> foundById) {
    if (groupsOf(row).size() > 1) {
      membersOf(row).forEach(member -> doubts.put(member, "ambiguous"));
      report.accept(
          "Ambiguous: "
              + nameOf(row)
              + " may be of "
              + describe(membersOf(row))
              + ", whose groups are named alike");
      return;
    }
    if (!membersOf(row).isEmpty()) {
      membersOf(row).forEach(member -> claim(member, row));
      return;
    }
    if (ofGroups && row.student().platform() == Platform.MOODLE) {
      report.accept("No group of the worksheet has this name: " + nameOf(row));
      return;
    }
    Student student = studentOf(row);
    Set<Integer> byId = byId(row);
    Set<Integer> students = orByName(byId, student);
    boolean hasAnotherId = byId.isEmpty() && !row.student().id().isEmpty();
    String work = nameOf(row) + ", with " + row.result().scoreText();
    if (students.isEmpty() || (hasAnotherId && foundById.containsAll(students))) {
      String owner = describe(matching.withId(student.platform(), student.id()));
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
          : !byId.isEmpty() && !agrees(student, only)) {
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

  /** In the rows' order: one for each student whom a row is from, or else one for the row. */
  List<Mark> marks() {
    Map<String, List<Mark>> byFolder =
        roster.students().stream()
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
    if (roster.worksheet().isPresent()) {
      who = participant(roster.worksheet().get(), student, member);
    } else if (member) {
      who = new Student(Platform.MOODLE, name, "", "", "", "");
    } else if (!name.isEmpty() && !(who.platform() == Platform.CANVAS && isNamedForAGroup(row))) {
      who = who.named(name);
    }
    String label =
        member ? (name + " " + who.id()).strip() + " in " + row.student().name() : nameOf(row);
    return new Mark(label, row, who, student, member, List.of(), Mark.Hold.NONE);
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

  /** Notes whose these results are, which the folder has and the gradebook does not. */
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
    Optional<Worksheet> sheet = roster.worksheet();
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
      return hasNoSubmission(student)
          ? "handed in nothing"
          : "Moodle has a submission, but the download has no file of it";
    }
    if (someAreUnplaced) {
      return "has no result, unless it is one of those left out";
    }
    return isFrom(Platform.CANVAS)
        ? "handed in nothing, or is in a group whose upload has a partner's id"
        : "handed in nothing";
  }

  private boolean isFrom(Platform platform) {
    return rows.stream().anyMatch(row -> row.student().platform() == platform);
  }

  private static String nameOf(Row row) {
    return row.result().submission();
  }
}
