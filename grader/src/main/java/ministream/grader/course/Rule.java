package ministream.grader.course;

import java.util.List;
import java.util.function.Predicate;

/**
 * One thing that an exercise asks for. It is earned if all the tests that name it pass.
 *
 * @param id what a test's {@code @Rule} calls it
 * @param name what a student reads
 * @param weight its part of the exercise, against the weights of the other rules
 * @param essential whether it is what the exercise is for
 */
public record Rule(String id, String name, int weight, boolean essential) {
  /**
   * The points of an exercise that did not pass: the earned rules' share by weight, rounded up. It
   * is at most half without an essential rule, and never all.
   *
   * @param full the points for passing
   */
  public static int partialPoints(List<Rule> rules, Predicate<Rule> earned, int full) {
    long all = rules.stream().mapToLong(Rule::weight).sum();
    long has = rules.stream().filter(earned).mapToLong(Rule::weight).sum();
    int most = rules.stream().filter(Rule::essential).allMatch(earned) ? full - 1 : full / 2;
    return has == 0 ? 0 : (int) Math.max(0, Math.min(most, (full * has + all - 1) / all));
  }
}
