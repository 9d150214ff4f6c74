package ministream.grader.teach.roster;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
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
  private final Matching matching = new Matching();

  /** The members of each group, by its name in a file name and then by its own name. */
  private final Map<String, Map<String, Set<Integer>>> groups = new HashMap<>();

  private final Map<Integer, List<Row>> claims = new HashMap<>();
  private final Set<Integer> inDoubt = new HashSet<>();

  Claims(Roster roster, List<Row> rows, Consumer<String> report) {
    this.roster = roster;
    this.rows = rows;
    this.report = report;
    for (int student : roster.students()) {
      matching.add(student, roster, student);
      for (String group : roster.groups(student)) {
        groups
            .computeIfAbsent(asInAFileName(group), first -> new TreeMap<>())
            .computeIfAbsent(group, first -> new TreeSet<>())
            .add(student);
      }
    }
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
    return String.join("", roster.cells(student, "status")).startsWith("No submission");
  }

  /** Whether just one student has this id and name. */
  boolean lists(Student student) {
    Set<Integer> byId = matching.withId(student.platform(), student.id());
    byId.removeIf(other -> !agrees(student, other));
    return (student.isKnown()
                ? byId
                : Matching.firstOf(
                    Stream.of(
                        byId, matching.withLogin(student.login()), matching.named(student.name()))))
            .size()
        == 1;
  }

  private static Student studentOf(Row row) {
    String name = row.result().submission();
    return row.student().equals(Student.UNKNOWN)
        ? new Student(Platform.NONE, name, name, name, "", "")
        : row.student();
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
      inDoubt.addAll(membersOf(row));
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
    Student student = studentOf(row);
    Set<Integer> byId = byId(row);
    Set<Integer> students =
        Matching.firstOf(
            Stream.of(byId, matching.withLogin(student.login()), matching.named(student.name())));
    boolean hasAnotherId = byId.isEmpty() && !row.student().id().isEmpty();
    String work = nameOf(row) + ", with " + row.result().scoreText();
    if (students.isEmpty() || (hasAnotherId && foundById.containsAll(students))) {
      String owner = describe(matching.withId(student.platform(), student.id()));
      report.accept(
          "Not in the roster: "
              + work
              + (owner.isEmpty() ? "" : "; its number is that of " + owner));
    } else if (students.size() > 1) {
      inDoubt.addAll(students);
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

  /** Moodle's worksheet has what its download lacks: who is in a group, and who was late. */
  private Mark markOf(int student, Row row) {
    boolean member = !membersOf(row).isEmpty();
    Student who = row.student();
    Optional<String> number =
        roster
            .participant(student)
            .filter(
                any -> isFrom(Platform.MOODLE) || !roster.cells(student, "identifier").isEmpty());
    if (member || number.isPresent()) {
      String status = String.join("", roster.cells(student, "status"));
      if (status.matches("(Draft|No submission).*")) {
        report.accept("Check: " + roster.describe(student) + " has the status " + status);
      }
      String late =
          status.matches(".*\\blate\\b.*") ? "yes" : status.startsWith("Submitted") ? "no" : "";
      String name = member || who.name().isEmpty() ? roster.name(student) : who.name();
      who = new Student(Platform.MOODLE, name, number.orElse(""), "", late, "");
    }
    String name =
        member
            ? (who.name() + " " + who.id()).strip() + " in " + row.student().name()
            : nameOf(row);
    return new Mark(name, row, who, student, member, List.of());
  }

  /** Why a student has no submission. */
  String whyNone(int student) {
    if (claims.containsKey(student)) {
      return "ambiguous between "
          + claims.get(student).stream().map(Claims::nameOf).collect(Collectors.joining(" and "));
    }
    if (inDoubt.contains(student)) {
      return "ambiguous";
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
