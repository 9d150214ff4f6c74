package ministream.grader.course;

import java.util.List;
import java.util.stream.Stream;

/** Plausible mistakes in every exercise, each with the test that should name it. */
final class WrongSolutions {
  private WrongSolutions() {}

  static List<Mistake> all() {
    return Stream.of(
            new SourceMistakes(),
            new KeyByMistakes(),
            new WatermarkMistakes(),
            new AssignerMistakes(),
            new PaneMistakes(),
            new DuePaneMistakes(),
            new LatenessMistakes(),
            new TriggerMistakes(),
            new StateModeMistakes(),
            new SessionMistakes(),
            new SliceMistakes(),
            new JobMistakes())
        .flatMap(mistakes -> mistakes.all().stream())
        .toList();
  }
}
