package ministream.grader.course;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A named group of opt-in exercises, as its stage's manifest has it.
 *
 * @param requires the tracks whose exercises it builds on, which are chosen with it
 * @param files the sources and tests that a workspace gets only with it, by their paths in the
 *     module
 * @param playground the starts of the paths in the playground that come only with it
 */
public record Track(
    String name, List<String> requires, List<String> files, List<String> playground) {
  /** The track that {@code --advanced} chooses. */
  public static final String TRIGGERS = "triggers";

  /** The options that choose these tracks, each after a space. */
  public static String options(Set<String> tracks) {
    return tracks.isEmpty() ? "" : " --with " + String.join(",", new TreeSet<>(tracks));
  }
}
