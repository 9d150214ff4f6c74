package ministream.checkpoint;

import java.util.Map;
import java.util.OptionalLong;
import ministream.window.PaneId;

/**
 * The state of a windowed job at one barrier.
 *
 * @param id the barrier's id
 * @param position how many elements the source had sent before the barrier
 * @param watermark the watermark in force, if any
 * @param panes a copy of each pane's accumulator
 */
public record Checkpoint<K, A>(
    long id, long position, OptionalLong watermark, Map<PaneId<K>, A> panes) {}
