package ministream.grader.teach.roster;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ministream.grader.io.BadInput;
import ministream.grader.teach.platform.Platform;

/** A gradebook's header row, and what its columns hold. Kinds of heading are in small letters. */
record Headings(List<String> texts) {
  static final String LOGIN = "user(name)?|(sis)?login(id)?|email(address)?";
  static final String FULL_NAME = "student(name)?|(full)?name";
  static final String FIRST_NAME = "(first|given)name";
  static final String LAST_NAME = "(last|family|sur)name";

  static final String NAMES = String.join("|", LOGIN, FULL_NAME, FIRST_NAME, LAST_NAME);

  List<Integer> columns(String kind) {
    return where(heading -> letters(heading).matches(kind));
  }

  /** How many columns of Canvas' gradebook say who the student is. Notes may follow the section. */
  int columnsBeforeTheMarks() {
    int first = where(heading -> assignmentIn(heading).isPresent()).get(0);
    return columns("section").stream().map(at -> at + 1).reduce(first, Math::min);
  }

  long filled() {
    return texts.stream().filter(heading -> !heading.isEmpty()).count();
  }

  /** How many headings are of a known kind. That tells the header row from a title above it. */
  int known() {
    return where(heading -> isPersonal(heading) || assignmentIn(heading).isPresent()).size();
  }

  /** The column for the scores: the one that is asked for, or else the only possible one. */
  int scoreColumn(String file, Optional<String> start, IntPredicate isEmpty) {
    List<Integer> assignments = where(heading -> assignmentIn(heading).isPresent());
    List<Integer> others = where(heading -> !heading.isEmpty() && !isPersonal(heading));
    List<Integer> possible = assignments.isEmpty() ? others : assignments;
    List<Integer> meant =
        start
            .map(Headings::folded)
            .map(text -> beginningWith(text, assignments, others))
            .orElse(possible);
    // A column of no known kind may hold something else, such as sections.
    if (meant.size() == 1
        && (start.isPresent() || !assignments.isEmpty() || isEmpty.test(meant.get(0)))) {
      return meant.get(0);
    }
    if (possible.isEmpty()) {
      throw new BadInput(file + " has no column for the scores; export it with the assignment");
    }
    throw new BadInput(
        "%s: %s. Give --column with the start of one of these headings:%s"
            .formatted(
                file,
                meant.isEmpty()
                    ? "no heading starts with \"" + start.orElseThrow() + "\""
                    : "it is unclear which column takes the scores",
                (meant.isEmpty() ? possible : meant)
                    .stream()
                        .map(column -> "\n  " + texts.get(column))
                        .collect(Collectors.joining())));
  }

  /** An exact heading or title wins, so that "Stage 1" does not name "Stage 10" too. */
  private List<Integer> beginningWith(
      String start, List<Integer> assignments, List<Integer> others) {
    Predicate<String> begins = heading -> folded(heading).startsWith(start);
    return Stream.of(
            where(heading -> folded(heading).equals(start)).stream().filter(others::contains),
            where(heading -> assignmentIn(heading).map(Headings::folded).equals(Optional.of(start)))
                .stream(),
            where(begins).stream().filter(assignments::contains),
            where(begins).stream().filter(others::contains))
        .map(Stream::toList)
        .filter(columns -> !columns.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static Optional<String> assignmentIn(String heading) {
    return Arrays.stream(Platform.values())
        .flatMap(platform -> platform.assignmentIn(heading).stream())
        .findFirst();
  }

  private static boolean isPersonal(String heading) {
    return letters(heading).matches(NAMES) || letters(heading).matches(Platform.NONE.idHeading());
  }

  private List<Integer> where(Predicate<String> heading) {
    return IntStream.range(0, texts.size())
        .filter(at -> heading.test(texts.get(at)))
        .boxed()
        .toList();
  }

  private static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }

  private static String letters(String heading) {
    return folded(heading).replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
