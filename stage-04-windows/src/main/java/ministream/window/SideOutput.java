package ministream.window;

import java.util.function.ObjLongConsumer;

/** Where the events go that joined no pane. */
final class SideOutput<V> {
  private final ObjLongConsumer<? super V> onLate;
  private final ObjLongConsumer<? super V> onUnassigned;

  SideOutput(ObjLongConsumer<? super V> onLate, ObjLongConsumer<? super V> onUnassigned) {
    this.onLate = onLate;
    this.onUnassigned = onUnassigned;
  }

  /** Reports an event all of whose windows have expired. */
  void late(V value, long timestamp) {
    onLate.accept(value, timestamp);
  }

  /** Reports an event that lies in no window at all. */
  void unassigned(V value, long timestamp) {
    onUnassigned.accept(value, timestamp);
  }
}
