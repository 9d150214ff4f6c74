package ministream.tests.kit;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * An exercise's code with the settings and the input that a {@link Swarm} has drawn for it. It is
 * all that the {@link Checks} need to know of the exercise.
 *
 * @param setting what is run, such as "watermarks(3)"
 * @param code starts the code, with each user's function and each output going through the probe
 * @param model fills in what should come out, and calls nothing that a learner writes
 * @param pace how an element changes when the check of memory repeats it
 * @param mustKeep how many things, such as panes, the rules make the code keep after an input
 */
public record Subject<E>(
    String setting,
    List<E> input,
    Function<Probe, Run<E>> code,
    BiConsumer<List<E>, Transcript> model,
    Pace<E> pace,
    ToIntFunction<List<E>> mustKeep) {

  /** Gives an element as it is in a later round, such as with a later time or a new value. */
  public interface Pace<E> {
    E in(int round, E element);
  }

  /** One that has no model yet, repeats its elements as they are, and must keep nothing. */
  public static <E> Subject<E> of(String setting, List<E> input, Function<Probe, Run<E>> code) {
    return new Subject<>(
        setting, input, code, (all, expected) -> {}, (round, element) -> element, all -> 0);
  }

  /** With a model that takes an element at a time, as the code does. */
  public Subject<E> modelledBy(Function<Probe, Run<E>> simple) {
    return expecting((all, expected) -> Playthrough.record(simple, all, expected, () -> {}));
  }

  /** With a model that has the whole input in view. */
  public Subject<E> expecting(BiConsumer<List<E>, Transcript> batch) {
    return new Subject<>(setting, input, code, batch, pace, mustKeep);
  }

  public Subject<E> repeatedAt(Pace<E> other) {
    return new Subject<>(setting, input, code, model, other, mustKeep);
  }

  public Subject<E> keeping(ToIntFunction<List<E>> things) {
    return new Subject<>(setting, input, code, model, pace, things);
  }
}
