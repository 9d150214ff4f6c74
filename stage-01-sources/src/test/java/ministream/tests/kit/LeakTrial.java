package ministream.tests.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import ministream.tests.kit.Growth.Leak;
import ministream.tests.report.Comparison;
import ministream.tests.report.CurrentTrial;
import ministream.tests.report.Explanation;
import ministream.tests.report.Unwritten;

/**
 * A long input that is short to write down: an opening, and then a loop of a few elements, which is
 * played round after round at the subject's pace.
 *
 * @param input the opening and then the loop
 * @param loop the index at which the loop starts
 * @param field the field that has been found to grow, while the input is being shrunk
 */
record LeakTrial<E>(Subject<E> subject, List<E> input, int loop, String field) implements Trial {
  private static final int LONGEST_OPENING = 4;
  private static final int LONGEST_LOOP = 9;
  private static final int ROUNDS_SHOWN = 3;

  static Optional<Explanation> search(
      Function<Swarm, Subject<?>> subjects, int inputs, Predicate<String> fields, String lesson) {
    Growth growth = new Growth(fields);
    for (SplittableRandom random : Oracle.seeds(inputs)) {
      int opening = random.nextInt(LONGEST_OPENING + 1);
      int length = opening + random.nextInt(1, LONGEST_LOOP + 1);
      LeakTrial<?> trial = of(subjects.apply(new Swarm(random, Scale.SMALL, length)), opening);
      Optional<Leak> leak =
          CurrentTrial.run(
              () -> trial.setting() + ", repeated from element " + trial.loop(),
              trial.input(),
              Optional::empty,
              () -> trial.leak(growth));
      if (leak.isPresent()) {
        String field = leak.get().field();
        return Optional.of(
            Oracle.shrunk(trial.about(field), field + " grows with the input.\n" + lesson));
      }
    }
    return Optional.empty();
  }

  private static <E> LeakTrial<E> of(Subject<E> subject, int opening) {
    return new LeakTrial<>(subject, subject.input(), Math.min(opening, subject.input().size()), "");
  }

  private Trial about(String growing) {
    return new LeakTrial<>(subject, input, loop, growing);
  }

  private Optional<Leak> leak(Growth growth) {
    return measured(run -> growth.in(run.root(), round -> play(run, round), this::mayGrow));
  }

  /** Code that throws has nothing to measure, and fails the check of results. */
  private Optional<Leak> measured(Function<Run<E>, Optional<Leak>> measure) {
    try {
      Run<E> run = subject.code().apply(Probe.SILENT);
      input.subList(0, loop).forEach(run.step());
      return measure.apply(run);
    } catch (RuntimeException e) {
      if (Unwritten.in(e).isPresent()) {
        throw e;
      }
      return Optional.empty();
    }
  }

  private void play(Run<E> run, int round) {
    for (int at = loop; at < input.size(); at++) {
      run.step().accept(subject.pace().in(round, input.get(at)));
    }
  }

  /** The opening and so many rounds. */
  private List<E> unrolled(int rounds) {
    List<E> elements = new ArrayList<>(input.subList(0, loop));
    Run<E> list = new Run<>(elements, elements::add);
    for (int round = 0; round < rounds; round++) {
      play(list, round);
    }
    return elements;
  }

  private boolean mayGrow() {
    return subject.mustKeep().applyAsInt(unrolled(Growth.MANY))
        > subject.mustKeep().applyAsInt(unrolled(Growth.MANY / 2));
  }

  @Override
  public String setting() {
    return subject.setting();
  }

  @Override
  public Comparison compare() {
    Growth growth = new Growth(field::equals);
    return measured(
            run ->
                Optional.ofNullable(growth.early(run.root(), round -> play(run, round)).get(field)))
        .filter(leak -> !mayGrow())
        .map(this::table)
        .orElse(Comparison.agreeing(length()));
  }

  private Comparison table(Leak leak) {
    List<String> rows = new ArrayList<>();
    List<E> shown = unrolled(ROUNDS_SHOWN);
    for (int at = 0; at < shown.size(); at++) {
      String round = at < loop ? "" : "round " + (1 + (at - loop) / (length() - loop)) + ": ";
      rows.add(round + shown.get(at));
    }
    rows.add("and so on, to round " + Growth.FEW);
    rows.add("and so on, to round " + Growth.MANY);
    Transcript expected = new Transcript(rows.size());
    Transcript actual = new Transcript(rows.size());
    expected.add(shown.size(), "holds " + leak.before() + " things");
    actual.add(shown.size(), "holds " + leak.before() + " things");
    expected.add(shown.size() + 1, "holds about as many");
    actual.add(shown.size() + 1, "holds " + (leak.after() - leak.before()) + " more");
    return new Comparison(rows, expected.rows(), actual.rows(), "");
  }

  @Override
  public Trial without(int from, int to) {
    int cutFromOpening = Math.min(to, loop) - Math.min(from, loop);
    return new LeakTrial<>(subject, Trial.cut(input, from, to), loop - cutFromOpening, field);
  }
}
