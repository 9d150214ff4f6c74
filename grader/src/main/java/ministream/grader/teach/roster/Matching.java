package ministream.grader.teach.roster;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ministream.grader.teach.platform.Platform;

/** Finds people, who are known by a number, from an id, a user name or a name. */
final class Matching {
  private static final Set<String> PARTICLES =
      Set.of("al bin binti da de del den der di dos du el ibn jr la le van von".split(" "));

  private final Map<Key, Set<Integer>> people = new HashMap<>();

  /** Ways to compare names, the strictest first. Canvas leaves out spaces and punctuation. */
  private enum Spelling {
    EXACT,
    ANY_CASE,
    LETTERS,
    WITHOUT_ACCENTS;

    String of(String name) {
      String small = name.toLowerCase(Locale.ROOT);
      return switch (this) {
        case EXACT -> name;
        case ANY_CASE -> small;
        case LETTERS -> small.replaceAll("[^\\p{L}\\p{M}\\p{N}]", "");
        case WITHOUT_ACCENTS -> small.replaceAll("[^\\p{L}\\p{N}]", "");
      };
    }
  }

  /** An e-mail address also stands for the user name before its {@code @}. */
  private enum Login {
    WHOLE,
    BEFORE_THE_AT
  }

  /** The kind is a name's spelling, a part of a login, or the platform whose id it is. */
  private record Key(Enum<?> kind, String text) {}

  void add(int person, Roster roster, int row) {
    for (Platform platform : Platform.values()) {
      roster.ids(row, platform).forEach(id -> add(person, idKeys(platform, id)));
    }
    roster.logins(row).forEach(login -> add(person, loginKeys(login)));
    add(person, roster.name(row), "", "");
  }

  void add(int person, String name, String id, String login) {
    add(person, Stream.concat(idKeys(Platform.NONE, id), loginKeys(login)));
    Stream.of(Spelling.values()).forEach(spelling -> add(person, nameKeys(spelling, name)));
  }

  private void add(int person, Stream<Key> keys) {
    keys.filter(key -> !key.text().isEmpty())
        .forEach(key -> people.computeIfAbsent(key, unseen -> new TreeSet<>()).add(person));
  }

  Set<Integer> withId(Platform platform, String id) {
    return with(idKeys(platform, id));
  }

  /** Two addresses that differ only after the {@code @} may be two people's. */
  Set<Integer> withLogin(String login) {
    Set<Integer> found = with(Stream.of(Login.values()).map(part -> new Key(part, plainId(login))));
    return found.isEmpty() ? with(Stream.of(new Key(Login.WHOLE, userIn(login)))) : found;
  }

  /** The people whose name is nearest in spelling. */
  Set<Integer> named(String name) {
    return Stream.of(Spelling.values())
        .map(spelling -> with(nameKeys(spelling, name)))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(Set.of());
  }

  Set<Integer> namedInAnySpelling(String name) {
    return with(nameKeys(Spelling.WITHOUT_ACCENTS, name));
  }

  private Set<Integer> with(Stream<Key> keys) {
    return keys.flatMap(key -> people.getOrDefault(key, Set.of()).stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Whether two names in one alphabet share no word. Words such as "van" do not count. */
  static boolean plainlyDiffer(String one, String other) {
    List<String> words = plainWordsOf(one);
    List<String> others = plainWordsOf(other);
    return !words.isEmpty()
        && !others.isEmpty()
        && words.get(0).matches("\\p{IsLatin}.*") == others.get(0).matches("\\p{IsLatin}.*")
        && Collections.disjoint(words, others);
  }

  private static List<String> plainWordsOf(String name) {
    return Stream.of(name.split("[\\s,_-]+"))
        .map(word -> Spelling.WITHOUT_ACCENTS.of(Normalizer.normalize(word, Normalizer.Form.NFKD)))
        .filter(word -> !word.isEmpty() && !PARTICLES.contains(word))
        .toList();
  }

  /** Brightspace puts # before an id. A spreadsheet may quote it, or take it for a number. */
  private static String plainId(String id) {
    return id.toLowerCase(Locale.ROOT)
        .replaceAll("^[#'=\"]+|\"$", "")
        .replaceFirst("^0*(\\d+)([.,]00?)?$", "$1");
  }

  private static Stream<Key> idKeys(Platform platform, String id) {
    return Stream.of(new Key(platform, plainId(id)));
  }

  private static Stream<Key> loginKeys(String login) {
    return Stream.of(
        new Key(Login.WHOLE, plainId(login)), new Key(Login.BEFORE_THE_AT, userIn(login)));
  }

  private static String userIn(String login) {
    return plainId(login.replaceFirst("@.*", ""));
  }

  /** Platforms put the family name first or last. */
  private static Stream<Key> nameKeys(Spelling spelling, String name) {
    String text = Normalizer.normalize(name, Normalizer.Form.NFKD).replace('\u2019', '\'');
    List<String> words = new ArrayList<>(List.of(text.split("[\\s,_]+")));
    List<Key> keys = new ArrayList<>();
    for (int turn = 0; turn < words.size(); turn++) {
      keys.add(new Key(spelling, spelling.of(String.join(" ", words))));
      Collections.rotate(words, 1);
    }
    return keys.stream();
  }
}
