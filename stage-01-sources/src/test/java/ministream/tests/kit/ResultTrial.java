package ministream.tests.kit;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import ministream.tests.report.Comparison;

/**
 * A subject's code beside its model.
 *
 * @param neighbour a second job, which takes an element whenever the first takes or sends one
 */
record ResultTrial<E>(Subject<E> subject, List<E> input, Optional<Subject<?>> neighbour)
    implements Trial {

  static <E> ResultTrial<E> of(Subject<E> subject) {
    return new ResultTrial<>(subject, subject.input(), Optional.empty());
  }

  Trial beside(Subject<?> other) {
    return new ResultTrial<>(subject, input, Optional.of(other));
  }

  @Override
  public String setting() {
    return neighbour.isEmpty()
        ? subject.setting()
        : "A second job runs at the same time. Is any state static?\n  The second job: "
            + neighbour.get().setting()
            + "\n  This job: "
            + subject.setting();
  }

  @Override
  public Comparison compare() {
    return new ListTrial<>("", input, subject.model(), this::run).compare();
  }

  private void run(List<E> elements, Transcript actual) {
    Runnable turn = neighbour.isEmpty() ? () -> {} : new Turns<>(neighbour.get());
    Playthrough.record(subject.code(), elements, actual, turn);
  }

  @Override
  public Trial without(int from, int to) {
    return new ResultTrial<>(subject, Trial.cut(input, from, to), neighbour);
  }

  @Override
  public List<Trial> plainer() {
    return neighbour.isEmpty()
        ? List.of()
        : List.of(new ResultTrial<>(subject, input, Optional.empty()));
  }

  /**
   * The second job starts at its first turn, so that it overwrites what a constructor has set. It
   * starts again when its input is used up.
   */
  private static final class Turns<N> implements Runnable {
    private final Subject<N> job;
    private Iterator<N> remaining = Collections.emptyIterator();
    private Run<N> run;

    Turns(Subject<N> job) {
      this.job = job;
    }

    @Override
    public void run() {
      if (!remaining.hasNext()) {
        run = job.code().apply(Probe.SILENT);
        remaining = job.input().iterator();
      }
      if (remaining.hasNext()) {
        run.step().accept(remaining.next());
      }
    }
  }
}
