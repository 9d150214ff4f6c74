package ministream.tests.kit;

import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ministream.source.Cursor;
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
    assertPassedOnFrom(setting + "; the next link", input, plan.apply(Streams.of(input))::open);
  }

  /**
   * The same for a link anywhere.
   *
   * @param who what is run and which link throws
   * @param run starts a run that has the link, in which each advance takes one of the input
   */
  public static <R> void assertPassedOnFrom(
      String who, List<?> input, Function<Receiver<R>, Cursor> run) {
    List<String> rows =
        Stream.concat(input.stream().map(String::valueOf), Stream.of("end")).toList();
    Transcript undisturbed = new Transcript(input.size());
    AtomicInteger at = new AtomicInteger();
    Cursor cursor = run.apply(undisturbed.recorder(at::get));
    while (cursor.advance() && at.get() < input.size()) {
      at.incrementAndGet();
    }
    int calls = 0;
    for (int row = 0; row < rows.size(); row++) {
      for (String output : undisturbed.rows().get(row)) {
        int before = calls++;
        assertPassedOn(
            who + " throws when it gets " + output,
            rows.subList(0, row + 1),
            (labels, fault) -> run.apply(failing(before, fault)).drain());
      }
    }
  }

  /**
   * Items that fail as they are read. The fault is wrapped, since an iterator's own {@code
   * NoSuchElementException} may be taken for its end.
   */
  public static Iterable<String> unreadable(RuntimeException fault) {
    return () ->
        Stream.<String>generate(() -> raise(new IllegalStateException(fault))).limit(1).iterator();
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
