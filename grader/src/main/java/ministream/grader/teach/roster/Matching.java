package ministream.grader.teach.roster;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import ministream.grader.teach.platform.Platform;
import ministream.grader.teach.platform.Student;
import ministream.grader.teach.report.Row;

/** Finds a submission's student in a roster: by id, then by user name, then by name. */
final class Matching {
  private final Map<Key, Set<Integer>> students = new HashMap<>();

  private enum Kind {
    ID,
    LOGIN,
    NAME,
    NAME_WITHOUT_ACCENTS
  }

  /** Each platform has ids of its own, so an id's key names its platform. */
  private record Key(Kind kind, Platform platform, String text) {
    Key(Kind kind, String text) {
      this(kind, Platform.NONE, text);
    }
  }

  /** The roster's rows that fit: none, one, or several that cannot be told apart. */
  record Match(Set<Integer> students, boolean byId) {}

  Matching(Roster roster) {
    for (int row : roster.students()) {
      for (Platform platform : Platform.values()) {
        roster.ids(row, platform).forEach(id -> add(new Key(Kind.ID, platform, plainId(id)), row));
      }
      roster.logins(row).forEach(login -> loginKeys(login).forEach(key -> add(key, row)));
      // Platforms put the family name first or last, and Canvas leaves out the spaces.
      List<String> words = new ArrayList<>(Arrays.asList(roster.name(row).split("[\\s,]+", -1)));
      for (int turn = 0; turn < words.size(); turn++) {
        nameKeys(String.join("", words)).forEach(key -> add(key, row));
        Collections.rotate(words, 1);
      }
    }
  }

  private void add(Key key, int row) {
    if (!key.text().isEmpty()) {
      students.computeIfAbsent(key, unseen -> new TreeSet<>()).add(row);
    }
  }

  Match of(Row row) {
    String name = row.result().submission();
    Student student =
        row.student().equals(Student.UNKNOWN)
            ? new Student(Platform.NONE, name, name, name, "")
            : row.student();
    List<Key> keys = new ArrayList<>();
    keys.add(new Key(Kind.ID, student.platform(), plainId(student.id())));
    keys.addAll(loginKeys(student.login()));
    keys.addAll(nameKeys(student.name()));
    return keys.stream()
        .filter(students::containsKey)
        .findFirst()
        .map(key -> new Match(students.get(key), key.kind() == Kind.ID))
        .orElse(new Match(Set.of(), false));
  }

  /** An e-mail address also stands for the user name before its {@code @}. */
  private static List<Key> loginKeys(String login) {
    return List.of(
        new Key(Kind.LOGIN, plainId(login)),
        new Key(Kind.LOGIN, plainId(login.replaceFirst("@.*", ""))));
  }

  private static List<Key> nameKeys(String name) {
    String letters =
        Normalizer.normalize(name, Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
    return List.of(
        new Key(Kind.NAME, letters),
        new Key(Kind.NAME_WITHOUT_ACCENTS, letters.replaceAll("\\p{M}", "")));
  }

  /** Brightspace puts # before an id. A spreadsheet may quote it, or take it for a number. */
  private static String plainId(String id) {
    return id.toLowerCase(Locale.ROOT)
        .replaceAll("^[#'=\"]+|\"$", "")
        .replaceFirst("^0*(\\d+)([.,]00?)?$", "$1");
  }
}
