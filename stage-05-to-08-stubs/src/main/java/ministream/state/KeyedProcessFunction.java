package ministream.state;

import java.util.Optional;

/**
 * A user's logic for one key at a time, with state and timers that the engine keeps. Windows are a
 * special case: a pane is state, and falling due is a timer.
 *
 * @param <S> the state of one key
 * @param <R> the values that it emits
 */
public interface KeyedProcessFunction<K, V, S, R> {
  /** Called for each event. */
  void onEvent(V value, long timestamp, KeyContext<K, S, R> context);

  /** Called when the watermark reaches a time that this key asked for. */
  void onTimer(long time, KeyContext<K, S, R> context);

  /** What the function may do on behalf of the current key. */
  interface KeyContext<K, S, R> {
    K key();

    Optional<S> state();

    void update(S state);

    void clear();

    /** Asks for {@link KeyedProcessFunction#onTimer}. Asking twice for one time sets one timer. */
    void setTimer(long time);

    void emit(R value);
  }
}
