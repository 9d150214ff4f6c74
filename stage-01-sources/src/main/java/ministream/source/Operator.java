package ministream.source;

/**
 * One link of a running chain. It passes markers and the end of the input straight on, so a
 * subclass need only say what becomes of an event.
 *
 * @param <I> the values that come in
 * @param <O> the values that go out
 */
public abstract class Operator<I, O> implements Receiver<I> {
  /** The next link. */
  protected final Receiver<O> downstream;

  /** Makes a link that feeds this receiver. */
  protected Operator(Receiver<O> downstream) {
    this.downstream = downstream;
  }

  @Override
  public void onMarker(Marker marker) {
    downstream.onMarker(marker);
  }

  @Override
  public void onEnd() {
    downstream.onEnd();
  }
}
