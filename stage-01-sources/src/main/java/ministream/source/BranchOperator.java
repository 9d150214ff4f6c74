package ministream.source;

/** A fork in the chain. Both ways get the whole stream; the branch gets each part of it first. */
final class BranchOperator<V> extends Operator<V, V> {
  private final Receiver<V> branch;

  BranchOperator(Receiver<V> branch, Receiver<V> downstream) {
    super(downstream);
    this.branch = branch;
  }

  @Override
  public void onEvent(V value, long timestamp) {
    // >>> exercise 1.3
    branch.onEvent(value, timestamp);
    downstream.onEvent(value, timestamp);
    // <<< exercise 1.3
  }

  @Override
  public void onMarker(Marker marker) {
    // >>> exercise 1.3
    branch.onMarker(marker);
    downstream.onMarker(marker);
    // <<< exercise 1.3
  }

  @Override
  public void onEnd() {
    // >>> exercise 1.3
    branch.onEnd();
    downstream.onEnd();
    // <<< exercise 1.3
  }
}
