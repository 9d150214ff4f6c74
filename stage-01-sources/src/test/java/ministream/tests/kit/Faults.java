package ministream.tests.kit;

import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ministream.source.DataStream;
import ministream.source.Element;
import ministream.source.Marker;
import ministream.source.Receiver;

/** Finds code that swallows an exception from a user's function or from downstream. */
public final class Faults {
  private static final String LESSON =
      "An exception from a user's function or from downstream must reach whoever runs the plan.";

  /** The kinds that code might catch for a reason of its own. */
  private static final List<Supplier<RuntimeException>> KINDS =
      List.of(
          IllegalStateException::new,
          NoSuchElementException::new,
          NullPointerException::new,
          ArithmeticException::new,
          IllegalArgumentException::new,
          ClassCastException::new,
          IndexOutOfBoundsException::new,
          UnsupportedOperationException::new,
          ConcurrentModificationException::new);

  private Faults() {}

  /** Throws the fault, where an expression of any type is needed. */
  @SuppressWarnings({"DoNotCallSuggester", "TypeParameterUnusedInFormals"}) // It never returns.
  public static <T> T raise(RuntimeException fault) {
    throw fault;
  }

  /**
   * Fails unless each kind of exception comes out of the run, as it is or as a cause.
   *
   * @param setting what is run and who throws, such as "map, whose function throws"
   * @param input the last of these causes the exception
   * @param run runs the input, with a function that throws what it is given
   */
  public static <E> void assertPassedOn(
      String setting, List<E> input, BiConsumer<List<E>, RuntimeException> run) {
    for (Supplier<RuntimeException> kind : KINDS) {
      RuntimeException fault = kind.get();
      String thrown = "throws " + fault.getClass().getSimpleName();
      int last = input.size() - 1;
      Script<E> script =
          new Script<>(
              setting,
              (elements, actual) ->
                  actual.add(
                      last,
                      comesOut(fault, () -> run.accept(elements, fault))
                          ? thrown
                          : "throws nothing"));
      input.subList(0, last).forEach(script::on);
      script.on(input.get(last), thrown).check(LESSON);
    }
  }

  /** The same for a plan, which is built on a function that throws what it is given. */
  public static <V> void assertPassedOnBy(
      String setting,
      List<Element<V>> input,
      BiFunction<DataStream<V>, RuntimeException, DataStream<?>> plan) {
    assertPassedOn(
        setting,
        input,
        (elements, fault) ->
            plan.apply(Streams.of(elements), fault).open(Streams.ignoring()).drain());
  }

  /** Has the link after a plan throw at each of the calls that it gets for this input, in turn. */
  public static <V> void assertPassedOnFromDownstream(
      String setting, List<Element<V>> input, Function<DataStream<V>, DataStream<?>> plan) {
    Transcript undisturbed = new Transcript(input.size());
    Streams.through(plan).accept(input, undisturbed);
    int call = 0;
    for (int row = 0; row <= input.size(); row++) {
      List<String> upToRow =
          Stream.concat(input.stream().map(String::valueOf), Stream.of("end of input"))
              .limit(row + 1L)
              .toList();
      for (String output : undisturbed.rows().get(row)) {
        int before = call++;
        assertPassedOn(
            setting + "; the next link throws when it gets " + output,
            upToRow,
            (labels, fault) -> plan.apply(Streams.of(input)).open(failing(before, fault)).drain());
      }
    }
  }

  /** A receiver that throws once, after so many calls. */
  public static <V> Receiver<V> failing(int after, RuntimeException fault) {
    return new Receiver<>() {
      private int calls;

      @Override
      public void onEvent(V value, long timestamp) {
        count();
      }

      @Override
      public void onMarker(Marker marker) {
        count();
      }

      @Override
      public void onEnd() {
        count();
      }

      private void count() {
        if (calls++ == after) {
          throw fault;
        }
      }
    };
  }

  @SuppressWarnings("ReferenceEquality") // It must be this exception, not one like it.
  private static boolean comesOut(RuntimeException fault, Runnable run) {
    try {
      run.run();
      return false;
    } catch (RuntimeException e) {
      if (Stream.<Throwable>iterate(e, cause -> cause != null, Throwable::getCause)
          .limit(20)
          .noneMatch(cause -> cause == fault)) {
        throw e;
      }
      return true;
    }
  }
}
