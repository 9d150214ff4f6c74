package ministream.tests.kit;

import java.util.List;
import java.util.function.Function;
import ministream.tests.report.CurrentTrial;

/** Plays an input into a run and then ends it. It knows which row it has reached. */
final class Playthrough {
  private int row;

  /**
   * Writes down the outputs. The interruption runs before each element, at each output, and in some
   * calls of a user's code.
   */
  static <E> void record(
      Function<Probe, Run<E>> code, List<E> input, Transcript outputs, Runnable interruption) {
    Playthrough playthrough = new Playthrough();
    outputs.follow(playthrough::row);
    Probe probe =
        new Probe(
            part -> {
              if (playthrough.row() % 4 == 3) {
                interruption.run();
              }
            },
            output -> {
              outputs.addHere(output);
              interruption.run();
            });
    playthrough.play(code.apply(probe), input, interruption);
  }

  /** The index of the element being played, or the length of the input at its end. */
  int row() {
    return row;
  }

  <E> void play(Run<E> run, List<E> input, Runnable beforeEach) {
    CurrentTrial.follow(input.size(), this::row);
    for (; row < input.size(); row++) {
      beforeEach.run();
      run.step().accept(input.get(row));
    }
    run.end().run();
  }
}
