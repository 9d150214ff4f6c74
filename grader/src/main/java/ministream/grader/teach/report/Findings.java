package ministream.grader.teach.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What was found out about a hand-in without running it.
 *
 * @param copied the numbers of the stages that contain the published solution
 * @param missing the files that were not handed in, by exercise
 */
public record Findings(Origin origin, List<Integer> copied, Map<String, List<String>> missing) {
  public static final Findings NONE = new Findings(Origin.UNKNOWN, List.of(), Map.of());

  /** Takes out of the notes of an earlier release's result what that release wrote as prose. */
  static Findings takenFrom(List<String> notes) {
    Origin origin = Origin.UNKNOWN;
    List<Integer> copied = new ArrayList<>();
    Map<String, List<String>> missing = new TreeMap<>();
    for (String note : List.copyOf(notes)) {
      Matcher files = Pattern.compile("never received for (\\S+): (.*)").matcher(note);
      if (files.matches()) {
        missing.put(files.group(1), List.of(files.group(2).split(", ")));
      } else if (note.startsWith("the same as the reference")) {
        note.chars().filter(Character::isDigit).forEach(digit -> copied.add(digit - '0'));
      } else if (note.startsWith("from ")) {
        origin = new Origin(note.substring("from ".length()), List.of(), true);
      } else {
        continue;
      }
      notes.remove(note);
    }
    return new Findings(origin, copied, missing);
  }
}
