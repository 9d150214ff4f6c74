package ministream.tests.report;

import java.util.List;
import ministream.source.DataStream;
import ministream.source.Element;

/**
 * A source that knows how far it has got, so that an output can be put down to the element that
 * caused it. It uses nothing that a learner writes.
 */
public final class Playback<V> {
  private final List<? extends Element<V>> elements;
  private int position;

  public Playback(List<? extends Element<V>> elements) {
    this.elements = elements;
  }

  /** The index of the element being sent, or the length of the input once it has ended. */
  public int position() {
    return position;
  }

  public DataStream<V> stream() {
    return DataStream.fromSource(
        downstream -> {
          position = -1;
          CurrentTrial.follow(elements.size(), this::position);
          return () -> {
            if (++position == elements.size()) {
              downstream.onEnd();
              return false;
            }
            elements.get(position).sendTo(downstream);
            return true;
          };
        });
  }
}
