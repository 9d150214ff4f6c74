package ministream.recovery;

import ministream.source.DataStream;

/** An input, such as a log, that gives the same elements each time it is read from a position. */
@FunctionalInterface
public interface ReplayableSource<V> {
  /** The stream without its first {@code position} elements. */
  DataStream<V> from(long position);
}
