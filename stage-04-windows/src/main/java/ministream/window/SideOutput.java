package ministream.window;

import java.util.List;
import java.util.function.ObjLongConsumer;
import ministream.source.Event;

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

  /** A side output that also adds the events to these lists. */
  SideOutput<V> keeping(List<Event<V>> late, List<Event<V>> unassigned) {
    return new SideOutput<>(keeping(late, onLate), keeping(unassigned, onUnassigned));
  }

  private ObjLongConsumer<V> keeping(List<Event<V>> events, ObjLongConsumer<? super V> callback) {
    return (value, timestamp) -> {
      events.add(new Event<>(value, timestamp));
      callback.accept(value, timestamp);
    };
  }
}
