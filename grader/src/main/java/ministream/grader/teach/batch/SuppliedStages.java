package ministream.grader.teach.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import ministream.grader.check.submission.HandIn;
import ministream.grader.check.submission.Originals;
import ministream.grader.check.submission.Submission;
import ministream.grader.course.Course;
import ministream.grader.course.Stage;
import ministream.grader.io.BadInput;

/** Keeps a class from earning points for the stages that its handout had solved. */
public final class SuppliedStages {
  private SuppliedStages() {}

  /**
   * Refuses to count every stage if a hand-in holds one as a handout supplies it.
   *
   * @param command gives the command to use for a value of {@code --stages}
   */
  public static void requireNone(Course course, List<HandIn> handIns, UnaryOperator<String> command)
      throws IOException {
    Originals originals = new Originals(course);
    List<String> names = new ArrayList<>();
    List<String> ownStages = new ArrayList<>();
    for (HandIn handIn : handIns.stream().filter(each -> !each.isReference(course)).toList()) {
      Submission work;
      try {
        work = handIn.read(course);
      } catch (IOException unreadable) {
        continue; // Grading reports it.
      }
      List<Stage> present = course.stages().stream().filter(work::has).toList();
      List<Stage> own =
          present.stream()
              .filter(stage -> !originals.isSupplied(stage, work.sources(stage)))
              .toList();
      if (own.size() < present.size()) {
        names.add(handIn.name());
        ownStages.add(
            (own.isEmpty() ? present : own)
                .stream().map(stage -> "0" + stage.number()).collect(Collectors.joining(",")));
      }
    }
    if (!names.isEmpty()) {
      String usual =
          Collections.max(
              ownStages.stream().distinct().toList(),
              Comparator.comparing(stages -> Collections.frequency(ownStages, stages)));
      throw new BadInput(
          """
          nothing was graded, because %s a stage that a handout supplies solved.
          Without --stages, that stage would earn full points. Name the stages that the students wrote:
            %s\
          """
              .formatted(
                  names.size() == 1
                      ? names.get(0) + " holds"
                      : names.get(0) + " and " + (names.size() - 1) + " more hold",
                  command.apply(usual)));
    }
  }
}
