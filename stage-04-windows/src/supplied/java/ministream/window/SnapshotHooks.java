package ministream.window;

import java.util.Collection;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The methods of a {@link RestorableOperator}, as values.
 *
 * @param awaitTrigger absent if there is no trigger to ask
 */
record SnapshotHooks<K, V, R>(
    Supplier<Collection<Pane<K, V, R>>> allPanes,
    BiFunction<K, Window, Pane<K, V, R>> addPane,
    Optional<Consumer<Pane<K, V, R>>> awaitTrigger) {}
