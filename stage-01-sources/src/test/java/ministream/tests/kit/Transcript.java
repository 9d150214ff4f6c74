package ministream.tests.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import ministream.source.Element;
import ministream.source.Marker;
import ministream.source.Receiver;
import ministream.tests.report.CurrentTrial;

/** What came out of a run, each output under the element of the input that caused it. */
public final class Transcript {
  private final List<List<String>> rows = new ArrayList<>();
  private IntSupplier reached;

  /** An empty one for an input of this length. It has one more row, for the end of the input. */
  public Transcript(int length) {
    for (int row = 0; row <= length; row++) {
      rows.add(new ArrayList<>());
    }
    this.reached = () -> length;
  }

  public void add(int position, Object output) {
    rows.get(position).add(String.valueOf(output));
  }

  public List<List<String>> rows() {
    return rows;
  }

  /** Says how to find out how far the input has got. Making a recorder says so too. */
  void follow(IntSupplier position) {
    reached = position;
    CurrentTrial.follow(rows.size() - 1, position);
  }

  /** Writes down an output at the position that the input has reached. */
  void addHere(Object output) {
    add(Math.max(0, Math.min(rows.size() - 1, reached.getAsInt())), output);
  }

  /** A receiver that writes down all that it gets, at the position that the input has reached. */
  public <V> Receiver<V> recorder(IntSupplier position) {
    return recorder("", position);
  }

  /** The same, with a prefix that tells its lines from those of others. */
  public <V> Receiver<V> recorder(String prefix, IntSupplier position) {
    follow(position);
    return new Receiver<>() {
      @Override
      public void onEvent(V value, long timestamp) {
        add(position.getAsInt(), prefix + Element.event(value, timestamp));
      }

      @Override
      public void onMarker(Marker marker) {
        add(position.getAsInt(), prefix + marker);
      }

      @Override
      public void onEnd() {
        add(position.getAsInt(), prefix + "end");
      }
    };
  }
}
