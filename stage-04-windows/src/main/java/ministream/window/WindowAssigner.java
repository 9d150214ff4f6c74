package ministream.window;

import java.util.List;

/** Says which windows a timestamp belongs to. It knows nothing of keys or watermarks. */
@FunctionalInterface
public interface WindowAssigner {
  /** Every window that holds the timestamp, each once and in any order. There may be none. */
  List<Window> assign(long timestamp);
}
