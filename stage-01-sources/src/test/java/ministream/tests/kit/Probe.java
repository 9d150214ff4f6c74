package ministream.tests.kit;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import ministream.source.Element;
import ministream.source.Marker;
import ministream.source.Receiver;

/**
 * All that surrounds the code under test: the user's functions, and whatever gets its output. The
 * check of results writes the outputs down, and the check of exceptions makes a call throw.
 */
public final class Probe {
  /** Writes nothing down, and never throws. */
  public static final Probe SILENT = new Probe(part -> {}, output -> {});

  private final Consumer<String> onCall;
  private final Consumer<Object> onOutput;

  private record Prefixed(String prefix, Object output) {
    @Override
    public String toString() {
      return prefix + output;
    }
  }

  Probe(Consumer<String> onCall, Consumer<Object> onOutput) {
    this.onCall = onCall;
    this.onOutput = onOutput;
  }

  /** One that shows its outputs to the action, and never throws. */
  public static Probe showing(Consumer<Object> action) {
    return new Probe(part -> {}, action);
  }

  /** Something that the table shows. Nothing of the kind may follow an exception. */
  public void output(Object output) {
    onOutput.accept(output);
  }

  /** The same after a prefix. The text is only built if it is written down. */
  public void output(String prefix, Object output) {
    output(prefix.isEmpty() ? output : new Prefixed(prefix, output));
  }

  /** A call of a user's code, such as "the key function". It may throw. */
  public void call(String part) {
    onCall.accept(part);
  }

  /** The same, for a function that gives this answer. */
  public <T> T call(String part, T answer) {
    call(part);
    return answer;
  }

  /** A user's items. Each method of the iterable and of its iterator is a part of its own. */
  public <T> Iterable<T> reading(BooleanSupplier hasNext, Supplier<T> next) {
    return () -> {
      call("the iterable's iterator()");
      return new Iterator<>() {
        private boolean promised;

        @Override
        public boolean hasNext() {
          promised = call("the iterator's hasNext()", hasNext.getAsBoolean());
          return promised;
        }

        @Override
        public T next() {
          try {
            call("the iterator's next()");
          } catch (NoSuchElementException e) {
            // Code that has not asked hasNext() may rightly take this for the end.
            throw promised ? e : new IllegalStateException(e);
          }
          promised = false;
          return next.get();
        }
      };
    };
  }

  /** The link after the code under test. */
  public <V> Receiver<V> downstream() {
    return receiver("the next link", "");
  }

  /** A link with this name, whose outputs have this prefix. */
  public <V> Receiver<V> receiver(String name, String prefix) {
    return new Receiver<>() {
      @Override
      public void onEvent(V value, long timestamp) {
        output(prefix, Element.event(value, timestamp));
        call(name);
      }

      @Override
      public void onMarker(Marker marker) {
        output(prefix, marker);
        call(name);
      }

      @Override
      public void onEnd() {
        output(prefix, "end");
        call(name);
      }
    };
  }
}
