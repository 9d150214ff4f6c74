package ministream.window;

import java.util.List;
import ministream.source.Marker;
import ministream.source.Operator;
import ministream.source.Receiver;

/** All of this class is yours to write. Keep the signatures: FROM-SCRATCH.md has the contract. */
final class WindowOperator<K, V, R> extends Operator<V, WindowEmission<K, R>> {
  WindowOperator(
      WindowPlan<K, V, R> plan,
      SideOutput<V> sideOutput,
      Receiver<WindowEmission<K, R>> downstream) {
    super(downstream);
    // TODO 4.3: keep what you need of the arguments.
  }

  @Override
  public void onEvent(V value, long timestamp) {
    throw new UnsupportedOperationException("exercise 4.3 is not written yet");
  }

  @Override
  public void onMarker(Marker marker) {
    throw new UnsupportedOperationException("exercise 4.3 is not written yet");
  }

  List<PaneId<K>> pending() {
    throw new UnsupportedOperationException("exercise 4.3 is not written yet");
  }

  int retainedPanes() {
    throw new UnsupportedOperationException("exercise 4.3 is not written yet");
  }
}
