package ministream.grader.teach.roster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import ministream.grader.teach.report.Row;
import ministream.grader.teach.roster.Matching.Match;

/** Fills the scores into a roster. A cell that is in any doubt stays as it is, and is reported. */
public final class Upload {
  private final Roster roster;
  private final Consumer<String> report;
  private final Map<Integer, List<Row>> claims = new HashMap<>();
  private final Set<Integer> inDoubt = new HashSet<>();

  private Upload(Roster roster, Consumer<String> report) {
    this.roster = roster;
    this.report = report;
  }

  /** The file to upload. */
  public static byte[] of(Roster roster, List<Row> rows, Consumer<String> report) {
    Upload upload = new Upload(roster, report);
    upload.match(rows);
    SortedMap<Integer, Integer> scores = new TreeMap<>();
    for (int student : roster.students()) {
      upload.scoreOf(student).ifPresent(score -> scores.put(student, score));
    }
    int most = rows.get(0).result().maxScore();
    roster
        .pointsPossible()
        .filter(points -> points != most)
        .map(
            points ->
                "The platform's column is out of %s, but the scores are out of %s."
                    .formatted(points, most))
        .ifPresent(report);
    report.accept(
        "upload.csv has scores for %s of %s students, under \"%s\"."
            .formatted(scores.size(), roster.students().size(), roster.heading()));
    return roster.with(scores);
  }

  private void match(List<Row> rows) {
    Matching matching = new Matching(roster);
    List<Match> matches = rows.stream().map(matching::of).toList();
    Set<Integer> foundById =
        matches.stream()
            .filter(Match::byId)
            .flatMap(match -> match.students().stream())
            .collect(Collectors.toSet());
    for (int at = 0; at < rows.size(); at++) {
      Row row = rows.get(at);
      Set<Integer> students = matches.get(at).students();
      boolean hasAnotherId = !matches.get(at).byId() && !row.student().id().isEmpty();
      if (students.isEmpty() || (hasAnotherId && foundById.containsAll(students))) {
        report.accept(
            "Not in the roster: %s, with %s".formatted(nameOf(row), row.result().scoreText()));
      } else if (students.size() > 1) {
        inDoubt.addAll(students);
        report.accept(
            "Ambiguous: %s, with %s, may be %s"
                .formatted(
                    nameOf(row),
                    row.result().scoreText(),
                    students.stream().map(roster::describe).collect(Collectors.joining(" or "))));
      } else {
        int student = students.iterator().next();
        claims.computeIfAbsent(student, first -> new ArrayList<>()).add(row);
        if (hasAnotherId && !roster.ids(student, row.student().platform()).isEmpty()) {
          report.accept(
              "Check: %s is taken for %s, whose id differs"
                  .formatted(nameOf(row), roster.describe(student)));
        }
      }
    }
  }

  private OptionalInt scoreOf(int student) {
    List<Row> rows = claims.getOrDefault(student, List.of());
    if (rows.size() == 1 && rows.get(0).isGraded()) {
      return OptionalInt.of(rows.get(0).result().score());
    }
    String why;
    if (rows.size() > 1) {
      why =
          "ambiguous between "
              + rows.stream().map(Upload::nameOf).collect(Collectors.joining(" and "));
    } else if (rows.size() == 1) {
      why = rows.get(0).result().status().label();
    } else {
      why = inDoubt.contains(student) ? "ambiguous" : "handed in nothing";
    }
    String old = roster.score(student);
    report.accept(
        "Left %s: %s: %s"
            .formatted(old.isEmpty() ? "blank" : "at " + old, roster.describe(student), why));
    return OptionalInt.empty();
  }

  private static String nameOf(Row row) {
    return row.result().submission();
  }
}
