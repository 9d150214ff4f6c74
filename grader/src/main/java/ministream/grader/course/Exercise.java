package ministream.grader.course;

import java.util.List;

/**
 * An exercise, as its stage's manifest has it.
 *
 * @param id its number, such as {@code 4.1}
 * @param track the name of its opt-in track, or empty if it is always assigned
 * @param lesson the page in its module that teaches it
 * @param files the names of the files to write in, in the order that the lesson takes them
 * @param tests the test classes that must all pass for its points
 * @param rules what partial credit is given for
 * @param hints from a nudge to nearly the answer
 */
public record Exercise(
    String id,
    String title,
    int points,
    String track,
    String lesson,
    List<String> files,
    List<String> tests,
    List<Rule> rules,
    List<String> hints) {

  /** The number of its stage, with which its id begins. */
  public int stage() {
    return id.charAt(0) - '0';
  }

  public Exercise withFirstHints(int count) {
    return withHelp(lesson, hints.stream().limit(count).toList());
  }

  Exercise withHelp(String otherLesson, List<String> otherHints) {
    return new Exercise(id, title, points, track, otherLesson, files, tests, rules, otherHints);
  }

  public Exercise withTests(List<String> others) {
    return new Exercise(id, title, points, track, lesson, files, others, rules, hints);
  }
}
